import { execFileSync } from 'node:child_process';

export default function build() {
  execFileSync(process.execPath, ['--import', 'tsx', 'esbuild.config.ts'], { stdio: 'inherit' });
}
