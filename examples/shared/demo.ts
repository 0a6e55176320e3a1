import { isLive } from './client.ts';
import { report } from './trace.ts';

/** Offline the clock stands still, so a demo prints the same every time. */
export const now = () => (isLive ? new Date() : new Date('2027-01-15T09:30:00Z'));

/** Asks the question from the command line, or `usual`, and prints the outcome. */
export async function demo(
  usual: string,
  ask: (question: string) => Promise<unknown>,
) {
  const question = process.argv.slice(2).join(' ').trim() || usual;
  console.log(`You: ${question}`);
  report({ type: 'question', question });
  try {
    const answer = await ask(question);
    if (typeof answer === 'string') console.log(`Claude: ${answer}`);
  } catch (error) {
    console.log(`Failed: ${error instanceof Error ? error.message : error}`);
    report({ type: 'failure', error });
    process.exitCode = 1;
  }
}

type Ending = { status: string; text: string } | { status: string; detail: string };

/** An outcome's answer. Any other outcome is thrown, for `demo` to print. */
export function answerIn(outcome: Ending): string {
  if ('text' in outcome) return outcome.text;
  const { status, detail } = outcome;
  throw new Error(status === 'failed' ? detail : `${status}. ${detail}`);
}
