import { useState } from 'preact/hooks';
import { folderOf, type Place, type Problem } from '../../playground/protocol.ts';
import { stop } from '../../playground/session.ts';
import { ProblemText } from '../runner/Results.tsx';
import { StopButton } from '../runner/StopButton.tsx';
import { editsIn, useEditor } from '../runner/use-editor.tsx';
import { Trace } from '../trace/Trace.tsx';
import { judge, type Ruling } from './judge.ts';

type Judged = Exclude<Ruling, { interrupted: string }>;

interface Start {
  label: string;
  /** The adapter, and then the files that it imports. */
  files: string[];
  tabs: string[];
}

interface Scenario {
  name: string;
  fault: string;
  expected: string;
  lesson?: { label: string; url: string };
}

function Failure({
  scenario,
  ruling,
  reveal,
}: {
  scenario: Scenario;
  ruling: Judged;
  reveal(place: Place): void;
}) {
  const { name, fault, expected, lesson } = scenario;
  return (
    <li data-passed="false">
      <b>{name}</b> {lesson && <a href={lesson.url}>{lesson.label}</a>}
      <dl>
        <dt>Fault</dt>
        <dd>{fault}</dd>
        <dt>Happened</dt>
        <dd class="happened">{ruling.happened}</dd>
        <dt>Expected</dt>
        <dd>{expected}</dd>
        {ruling.output && <dt>Logged</dt>}
        {ruling.output && <dd>{ruling.output.trimEnd().slice(-600)}</dd>}
      </dl>
      {ruling.problem && <ProblemText problem={ruling.problem} reveal={reveal} />}
      <Trace events={ruling.trace} folded lazy />
    </li>
  );
}

function Bout({ start, scenarios }: { start: Start; scenarios: Scenario[] }) {
  const [entry = ''] = start.files;
  const workspace = `gauntlet/${folderOf(entry)}`;
  const { Editor, folder, waiting } = useEditor(true, entry);
  const [rulings, setRulings] = useState<Judged[]>([]);
  const [status, setStatus] = useState('');
  const [broken, setBroken] = useState<Problem>();
  const [isRunning, setIsRunning] = useState(false);
  const [revealed, setRevealed] = useState<Place>();

  async function runAll(): Promise<void> {
    if (isRunning) return;
    setIsRunning(true);
    setBroken(undefined);
    setStatus('Running…');
    const [edits, done] = [editsIn(workspace), [] as Judged[]];
    let ending: string | undefined;
    for (const { name } of scenarios) {
      const ruling = await judge(entry, edits, name);
      if ('interrupted' in ruling) ending = ruling.interrupted;
      else if (ruling.problem?.message.startsWith('SyntaxError') && done.length === 0) {
        // Code that does not compile would fail every scenario in the same way.
        setBroken(ruling.problem);
        ending = 'The code does not compile.';
      } else done.push(ruling);
      setRulings([...done]);
      if (ending) break;
    }
    const passed = done.filter(({ happened }) => !happened).length;
    setStatus(ending ?? `${passed} of ${scenarios.length} scenarios passed`);
    setIsRunning(false);
  }

  return (
    <div class="runner" data-phase={isRunning ? 'running' : 'idle'}>
      {waiting}
      {Editor && folder && (
        <Editor
          workspace={workspace}
          sources={folder.sources}
          paths={start.files}
          tabs={start.tabs}
          first={start.tabs[0] ?? entry}
          marked={broken?.place}
          revealed={revealed}
          onRun={runAll}
        />
      )}
      <div class="runner-controls">
        <button type="button" class="run" disabled={!Editor} onClick={runAll}>
          Run the gauntlet
        </button>
        <StopButton isRunning={isRunning} />
        <p class="tally" role="status">
          {status}
        </p>
      </div>
      <div class="cells" aria-hidden="true">
        {scenarios.map(({ name }, at) => (
          <span
            key={name}
            title={name}
            data-state={rulings[at] && (rulings[at].happened ? 'fails' : 'gained')}
          />
        ))}
      </div>
      {broken && (
        <div class="runner-note" data-tone="error">
          <ProblemText problem={broken} reveal={setRevealed} />
        </div>
      )}
      <ol class="verdicts">
        {scenarios.map(
          (scenario, at) =>
            rulings[at]?.happened && (
              <Failure
                key={scenario.name}
                scenario={scenario}
                ruling={rulings[at]}
                reveal={setRevealed}
              />
            ),
        )}
      </ol>
    </div>
  );
}

export function Arena({ starts, scenarios }: { starts: Start[]; scenarios: Scenario[] }) {
  const [chosen, setChosen] = useState(0);
  const start = starts[chosen];
  return (
    <div class="arena not-content needs-js" data-pagefind-ignore>
      <fieldset aria-label="Loop to score">
        {starts.map(({ label }, index) => (
          <button
            key={label}
            type="button"
            aria-pressed={index === chosen}
            onClick={() => {
              stop();
              setChosen(index);
            }}
          >
            {label}
          </button>
        ))}
      </fieldset>
      {start && <Bout key={chosen} start={start} scenarios={scenarios} />}
    </div>
  );
}
