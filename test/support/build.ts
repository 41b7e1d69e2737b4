import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Builds dist/, and gives the tests a temporary folder of their own, since their processes are killed before they can tidy up. */
export default function setUp() {
  execFileSync(process.execPath, ['--import', 'tsx', 'esbuild.config.ts'], { stdio: 'inherit' });
  const folder = (process.env.TMPDIR = mkdtempSync(path.join(tmpdir(), 'unmold-tests-')));
  return () => rmSync(folder, { recursive: true, force: true });
}
