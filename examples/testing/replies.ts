import { call, reply, type Topic, topics } from '../shared/offline.ts';

const sum: Topic = {
  example: 'What is 6 * 7?',
  match: /^what is ([-(\d].*?)\??$/i,
  respond({ results: [result] }, [, expression]) {
    if (!result) return reply(call('calculate', { expression }));
    return result.isError ? 'I could not work that out.' : `It is ${result.text}.`;
  },
};

// For lesson 3's "Break it": text after a result counts as a new question.
const hint: Topic = {
  match: /^keep the answer short/i,
  respond({ request }) {
    const [first] = request.messages.at(-1)?.content ?? [];
    const isResult = typeof first === 'object' && first.type === 'tool_result';
    return isResult ? `${first.content}` : 'I will.';
  },
};

export default topics(sum, hint);
