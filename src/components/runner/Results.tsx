import {
  fileNameOf,
  type Place,
  type Problem,
  type TestResult,
} from '../../playground/protocol.ts';
import { Trace } from '../trace/Trace.tsx';
import { Output } from './Output.tsx';
import type { RunState } from './use-run.ts';

type Reveal = (place: Place) => void;

export function ProblemText({ problem, reveal }: { problem: Problem; reveal: Reveal }) {
  const { message, place } = problem;
  return (
    <p class="problem">
      {message}{' '}
      {place && (
        <button type="button" onClick={() => reveal({ ...place })}>
          {fileNameOf(place.path)}, line {place.line}
        </button>
      )}
    </p>
  );
}

function Verdict({
  title,
  failure,
  isOpen,
  reveal,
}: TestResult & { isOpen: boolean; reveal: Reveal }) {
  const label = (
    <>
      <span class="sr-only">{failure ? 'Failed: ' : 'Passed: '}</span>
      <span class="test-title">{title}</span>
    </>
  );
  if (!failure) return <li data-passed>{label}</li>;
  return (
    <li data-passed={false}>
      <details open={isOpen}>
        <summary>{label}</summary>
        <ProblemText problem={failure} reveal={reveal} />
        {failure.expected !== undefined && (
          <dl>
            <dt>Expected</dt>
            <dd>{failure.expected}</dd>
            <dt>Got</dt>
            <dd>{failure.actual}</dd>
          </dl>
        )}
        <Trace events={failure.trace} folded lazy />
      </details>
    </li>
  );
}

export function Results(props: { state: RunState; reveal: Reveal; folded?: boolean }) {
  const { state, reveal, folded } = props;
  const { output, problem, notice, tests, serial } = state;
  const firstFailure = tests.find(({ failure }) => failure);
  return (
    <>
      <div role="alert">
        {notice && (
          <p class="runner-note" data-tone="error">
            {notice}
          </p>
        )}
        {problem && (
          <div class="runner-note" data-tone="error">
            <ProblemText problem={problem} reveal={reveal} />
          </div>
        )}
      </div>
      {output && <Output text={output.trimEnd()} />}
      {tests.length > 0 && (
        <ol class="verdicts">
          {tests.map((test, index) => (
            <Verdict key={index} {...test} isOpen={test === firstFailure} reveal={reveal} />
          ))}
        </ol>
      )}
      <Trace events={state.trace} serial={serial} isLive={state.isLive} folded={folded} />
      <p class="runner-status" role="status">
        {state.status}
      </p>
    </>
  );
}
