// /run/<folder>.json holds sources, and /run/<folder>/<entry>.json holds compiled files.
import type { APIRoute } from 'astro';
import { compileForPage, folderForPage, runsInPage } from '../../course/compile.ts';
import { demosOf } from '../../course/examples.ts';
import { exercisesOf } from '../../course/exercises.ts';
import { listFiles } from '../../course/imports.ts';
import { folderOf, runNameOf } from '../../playground/protocol.ts';

export const getStaticPaths = () =>
  [...new Set(listFiles('examples/*/*.ts').map(folderOf))]
    .flatMap((name) => [
      name,
      ...demosOf(name).filter(runsInPage),
      ...exercisesOf(name).map(({ tests }) => tests),
    ])
    .map((path) => ({ params: { entry: runNameOf(path) } }));

export const GET: APIRoute = ({ params: { entry = '' } }) =>
  Response.json(
    entry.includes('/') ? compileForPage(`examples/${entry}.ts`) : folderForPage(entry),
  );
