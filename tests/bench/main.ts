// npm run bench [name...]
import { cpus } from 'node:os';
import { exitWith } from '../../src/cli/exit.ts';
import { benchAgent } from './agent.ts';
import { benchBuild } from './build.ts';
import { benchCommands } from './commands.ts';
import { benchDoctor } from './doctor.ts';
import { benchGrading } from './grading.ts';
import { benchLighthouse } from './lighthouse.ts';
import { benchChecking, benchRequests } from './offline-api.ts';
import { benchPages } from './pages.ts';
import { cleanUp } from './site.ts';
import { benchTrace } from './trace.ts';

const BENCHES = new Map([
  ['requests', benchRequests],
  ['checking', benchChecking],
  ['pages', benchPages],
  ['grading', benchGrading],
  ['doctor', benchDoctor],
  ['agent', benchAgent],
  ['trace', benchTrace],
  ['lighthouse', benchLighthouse],
  ['commands', benchCommands],
  ['build', benchBuild],
]);

await using _ = cleanUp;
const asked = process.argv.slice(2);
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
for (const name of asked.length > 0 ? asked : BENCHES.keys()) {
  await (
    BENCHES.get(name) ??
    exitWith(`There is no benchmark "${name}". Choose from: ${[...BENCHES.keys()].join(', ')}.`)
  )();
}
