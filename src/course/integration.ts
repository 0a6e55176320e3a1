import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isSatteriProcessor } from '@astrojs/markdown-satteri';
import type { AstroIntegration } from 'astro';
import { checkLinks } from './check-links.ts';
import { languagePlugin } from './language-plugin.ts';
import { underBase } from './site-url.ts';
import { tablePlugin } from './table-plugin.ts';

export function course(): AstroIntegration {
  let base = '/';
  return {
    name: 'toolloop',
    hooks: {
      'astro:config:setup'({ config }) {
        base = config.base;
        const { processor } = config.markdown;
        if (!isSatteriProcessor(processor))
          throw new Error('The course needs the satteri processor.');
        // First, because Starlight turns directives that nothing has handled back into text.
        processor.options.mdastPlugins.unshift(tablePlugin, languagePlugin);
        // Astro leaves Markdown links as they are, whatever its base.
        processor.options.mdastPlugins.push({
          name: 'links-under-base',
          link: (node, context) => context.setField(node, 'url', underBase(base, node.url)),
          definition: (node, context) => context.setField(node, 'url', underBase(base, node.url)),
        });
      },

      // Pages read examples from disk, so Vite does not know that they depend on them.
      'astro:server:setup'({ server }) {
        const examples = resolve('examples') + sep;
        server.watcher.add(examples).on('all', (_event, path) => {
          if (path.startsWith(examples)) server.ws.send({ type: 'full-reload' });
        });
      },

      // Pages render one at a time, and would run their examples so too. A failure here is left
      // for the page to meet again, and to report with its name.
      async 'astro:build:start'() {
        const shares = availableParallelism() + 2;
        const warmUp = (share: number) =>
          once(
            spawn(process.execPath, ['src/course/warm-up.ts', `${share}`, `${shares}`], {
              stdio: 'ignore',
            }),
            'exit',
          );
        await Promise.all(Array.from({ length: shares }, (_, share) => warmUp(share)));
      },

      'astro:build:done'({ dir, logger }) {
        logger.info(`${checkLinks(fileURLToPath(dir), base)} links checked.`);
      },
    },
  };
}
