import { join } from 'node:path';

/** The repository. */
export const ROOT = join(import.meta.dirname, '..');
/** The Markdown that VitePress reads. It is written afresh for each build. */
export const PAGES = join(import.meta.dirname, '.pages');
/** The built site. */
export const DIST = join(import.meta.dirname, 'dist');
