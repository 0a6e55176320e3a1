import { call, reply, type Topic, topics } from '../shared/offline.ts';
import { jobIn, jobStatus, jobsToLookUp } from '../tool-calling/replies.ts';

const total: Topic = {
  example: 'What will J-1043 cost, with the job it is waiting for?',
  match: /^(?=.*\b(total|cost.*(with|together))\b).*\bJ-\d+/i,
  respond(scene, match) {
    const { question, results } = scene;
    const lookups = results.filter(({ name }) => name === 'get_job');
    const quotes = lookups.map((result) => jobIn(result)?.quote);
    const canAdd = quotes.length > 1 && !quotes.includes(undefined);
    if (jobsToLookUp(question, lookups).length > 0 || !canAdd) {
      return jobStatus.respond(scene, match);
    }
    const sum = results.find(({ name }) => name === 'calculate');
    if (!sum) return reply(call('calculate', { expression: quotes.join(' + ') }));
    if (sum.isError) return 'I could not add up the quotes.';
    const ids = lookups.map(({ input }) => input.job_id).join(' and ');
    // One answer can arrive as several text blocks.
    return reply([`That is ${ids}. `, `They come to £${sum.text}.`]);
  },
};

const percentage: Topic = {
  example: 'What is 15% of 165?',
  match: /(?<=^what is )([\d.]+)% of £?([\d.]+)(?=\??$)/i,
  respond({ results }, [asked, percent, amount]) {
    const last = results.at(-1);
    if (last && !last.isError) return `${asked} is ${last.text}.`;
    const expression = [`${percent}% * ${amount}`, `${percent} / 100 * ${amount}`][
      results.length
    ];
    if (!expression) return 'The calculator could not work that out.';
    return reply(call('calculate', { expression }));
  },
};

const polling: Topic = {
  example: 'Keep checking J-1041 until it is ready.',
  match: /keep checking.*\b(J-\d+)/i,
  respond(scene, match) {
    const last = scene.results.at(-1);
    if (last && (jobIn(last)?.status ?? 'ready') === 'ready') {
      return jobStatus.respond(scene, match);
    }
    return reply(call('get_job', { job_id: match[1]?.toUpperCase() }));
  },
};

export default topics(polling, total, percentage, jobStatus);
