// Watches a fetch from outside, so offline and live runs are traced by the same code.
import type Anthropic from '@anthropic-ai/sdk';
import { BetaMessageStream } from '@anthropic-ai/sdk/lib/BetaMessageStream';
import { createParser } from 'eventsource-parser';
import { checkRequest } from '../api-rules/index.ts';
import { asObject, type JsonObject, parseObject, show } from '../api-rules/json.ts';
import type { Exchange } from '../offline-api/exchange.ts';
import type { OfflineFetch } from '../offline-api/fetch.ts';
import { checkOptionsIn } from '../offline-api/http.ts';
import type { Happening, Outcome } from './events.ts';

type Part = { type: 'text'; text: string } | { type: 'call'; block: JsonObject };
type Ending = Omit<Outcome, 'findings'>;

function endingOf(status: number, body: JsonObject, raw = ''): Ending {
  if (status === 200 && Array.isArray(body.content)) {
    return { status, reply: body as unknown as Anthropic.Message };
  }
  const { type = 'unreadable response', message = raw.slice(0, 300) } = asObject(body.error);
  return { status, error: { type: show(type), message: show(message) } };
}

async function assemble(events: string[]): Promise<Ending> {
  const lines = new Response(events.join('\n')).body as ReadableStream;
  try {
    const { parsed_output, ...reply } =
      await BetaMessageStream.fromReadableStream(lines).finalMessage();
    return endingOf(200, reply);
  } catch (error) {
    return endingOf(200, {}, String(error));
  }
}

/** Passes a stream on at its reader's pace. `end` comes before the reader sees the last event. */
function tapStream(
  body: ReadableStream<Uint8Array>,
  onPart: (part: Part) => void,
  end: (ending: Ending) => void,
) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const events: string[] = [];
  let block: JsonObject & { input: string } = { input: '' };
  let ending: Ending | Promise<Ending> | undefined;
  const parser = createParser({
    onEvent({ data }) {
      const event = parseObject(data) ?? {};
      const { text, partial_json = '' } = asObject(event.delta);
      if (typeof text === 'string') onPart({ type: 'text', text });
      if (event.type === 'content_block_start')
        block = { ...asObject(event.content_block), input: '' };
      block.input += String(partial_json);
      if (event.type === 'content_block_stop' && block.type === 'tool_use') {
        onPart({ type: 'call', block: { ...block, input: parseObject(block.input) ?? {} } });
      }
      if (event.type !== 'ping') events.push(JSON.stringify(event));
      if (event.type === 'error') ending = endingOf(200, event);
      if (event.type === 'message_stop') ending = assemble(events);
    },
  });
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const { value } = await reader.read().catch((error) => {
          end({});
          throw error;
        });
        if (value) parser.feed(decoder.decode(value, { stream: true }));
        if (ending || !value) end((await ending) ?? {});
        value ? controller.enqueue(value) : controller.close();
      },
      cancel(reason) {
        end({});
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
}

/** Returns a wrapper for any number of fetches. Headers are never reported: they hold the key. */
export function createTap(report: (happening: Happening) => void) {
  let count = 0;
  return (fetch: OfflineFetch): OfflineFetch =>
    async (input, init) => {
      const id = ++count;
      const request = (parseObject(init?.body) ?? {}) as unknown as Exchange['request'];
      let hasEnded = false;
      function end(ending: Ending): void {
        if (hasEnded) return;
        hasEnded = true;
        const options = checkOptionsIn(new Headers(init?.headers));
        const findings = ending.status === 400 ? checkRequest(request, options) : [];
        report({ type: 'response', id, outcome: { ...ending, findings } });
      }

      report({ type: 'request', id, request });
      try {
        const response = await fetch(input, init);
        if (response.body && response.headers.get('content-type')?.includes('event-stream')) {
          const onPart = (part: Part) => report({ ...part, id });
          return new Response(tapStream(response.body, onPart, end), response);
        }
        const text = await response.text();
        end(endingOf(response.status, parseObject(text) ?? {}, text));
        return new Response(text, response);
      } catch (error) {
        end({});
        throw error;
      }
    };
}
