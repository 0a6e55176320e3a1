// @ts-check
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig, fontProviders } from 'astro/config';
import { course } from './src/course/integration.ts';
import { listSyllabus } from './src/course/syllabus.ts';
import { LIBRARIES } from './src/playground/worker/libraries.ts';

// Where the site will be published, sub-path included: https://example.com/toolloop/
const { SITE_URL, REPOSITORY_URL } = process.env;
if (SITE_URL && !/^https?:\/\/./.test(SITE_URL)) {
  throw new Error(`SITE_URL must start with http:// or https://, but it is "${SITE_URL}".`);
}
const site = SITE_URL ? new URL(SITE_URL) : undefined;

/**
 * @param {string} name
 * @param {`--${string}`} cssVariable
 * @param {string} fallback
 */
const font = (name, cssVariable, fallback) => ({
  name,
  cssVariable,
  provider: fontProviders.local(),
  fallbacks: [fallback],
  options: {
    variants: /** @type {[{ weight: string, src: [string] }]} */ ([
      {
        weight: '400 700',
        src: [`@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`],
      },
    ]),
  },
});

export default defineConfig({
  site: site?.origin,
  base: site?.pathname,
  // Outside node_modules, so that two checkouts can share their packages.
  cacheDir: '.cache/astro',
  devToolbar: { enabled: false },
  fonts: [
    font('instrument-sans', '--font-body', 'sans-serif'),
    font('bricolage-grotesque', '--font-display', 'sans-serif'),
    font('jetbrains-mono', '--font-mono', 'monospace'),
  ],
  integrations: [
    starlight({
      title: 'Toolloop',
      logo: { src: './src/assets/logo.svg' },
      social: REPOSITORY_URL ? [{ icon: 'github', label: 'Repository', href: REPOSITORY_URL }] : [],
      disable404Route: true,
      customCss: [
        './src/styles/theme.css',
        './src/styles/prose.css',
        './src/styles/tables.css',
        './src/styles/languages.css',
        './src/styles/print.css',
      ],
      components: Object.fromEntries(
        ['Footer', 'Head', 'Hero', 'PageTitle', 'Sidebar'].map((name) => [
          name,
          `./src/components/${name}.astro`,
        ]),
      ),
      routeMiddleware: './src/course/route-middleware.ts',
      markdown: { processedDirs: ['./lessons/'] },
      expressiveCode: {
        themes: ['github-dark-default', 'github-light-default'],
        // Faster on this site than the default engine.
        shiki: { engine: 'javascript' },
        // The default takes a file name from a first-line comment, and drops that line.
        frames: { extractFileNameFromCode: false },
        styleOverrides: {
          borderRadius: '0.6rem',
          borderColor: 'var(--line)',
          codeBackground: 'var(--surface)',
          codeFontSize: '0.8125rem',
          uiFontSize: '0.8125rem',
          frames: {
            editorBackground: 'var(--surface)',
            terminalBackground: 'var(--surface)',
            editorActiveTabBackground: 'var(--surface)',
            editorActiveTabIndicatorTopColor: 'transparent',
            editorTabBarBackground: 'var(--sl-color-gray-6)',
            terminalTitlebarBackground: 'var(--sl-color-gray-6)',
            frameBoxShadowCssValue: 'none',
            editorTabBarBorderBottomColor: 'var(--line)',
          },
          textMarkers: { markBackground: '#14a3911a', markBorderColor: '#14a391' },
        },
      },
      sidebar: [
        {
          label: 'Tools',
          items: [
            { label: 'Gauntlet', link: '/gauntlet/' },
            { label: 'Doctor', link: '/doctor/' },
            { label: 'Playground', link: '/playground/' },
            { label: 'Your progress', link: '/progress/' },
          ],
        },
        // Here, so that its Next is lesson 1.
        { label: 'Set-up', slug: 'setup' },
        ...listSyllabus().map(({ label, items }) => ({
          label,
          items: items.map(({ id, label, goals }) => ({
            label,
            slug: id,
            attrs: { 'data-goals': JSON.stringify(goals) },
          })),
        })),
        {
          label: 'Reference',
          items: [
            { label: 'API errors', link: '/errors/' },
            'checklist',
            'glossary',
            'reference/in-the-page',
            'reference/doctor',
            'reference/gauntlet',
            'reference/offline-api',
            'reference/api-server',
          ],
        },
      ],
    }),
    preact(),
    course(),
  ],
  vite: {
    cacheDir: '.cache/vite',
    worker: { format: 'es' },
    // Found late, these would make the dev server reload the page in the middle of a first run.
    optimizeDeps: {
      include: [
        ...[...LIBRARIES.keys()].filter((name) => !/^(src\/|toolloop|node:|vitest)/.test(name)),
        ...[
          '@vitest/expect',
          '@vitest/pretty-format',
          '@vitest/spy',
          'chai',
          'sucrase',
          'es-module-lexer',
          'object-inspect',
        ],
        ...['autocomplete', 'commands', 'lang-javascript', 'language', 'state', 'view'].map(
          (name) => `@codemirror/${name}`,
        ),
        '@lezer/highlight',
        'eventsource-parser',
        'json5',
        '@anthropic-ai/sdk/lib/BetaMessageStream',
        '@anthropic-ai/sdk/_vendor/partial-json-parser/parser.mjs',
      ],
    },
  },
});
