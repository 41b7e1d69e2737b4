import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from '../../support/cli.ts';
import { folderOf } from '../../support/folders.ts';

/** The built server with a data folder of its own. After a restart it has the same address and data. */
export class AppServer {
  origin = '';
  readonly #home = folderOf();
  #child: ChildProcess | undefined;

  async start() {
    if (this.#child) return;
    const port = this.origin ? new URL(this.origin).port : '0';
    const child = (this.#child = spawn(process.execPath, [BIN, 'serve', '--port', port], {
      env: { ...process.env, UNMOLD_HOME: this.#home },
      stdio: ['ignore', 'pipe', 'inherit'],
    }));
    const died = once(child, 'exit').then(() => Promise.reject(new Error('The server did not start.')));
    const [banner] = await Promise.race([once(child.stdout, 'data'), died]);
    this.origin = new URL(/http\S+/.exec(String(banner))[0]).origin;
  }

  async stop() {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill()) await once(child, 'exit');
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async call(method: string, route: string, body?: object): Promise<any> {
    const response = await fetch(`${this.origin}/api${route}`, { method, body: body && JSON.stringify(body) });
    const answer: any = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer;
  }

  /** Imports a folder or an archive, and returns the import's id. */
  async import(path: string): Promise<string> {
    const { id } = await this.call('POST', '/imports', { paths: [path] });
    const events = await (await fetch(`${this.origin}/api/imports/${id}/events`)).text();
    if (!events.includes('"status":"done"')) throw new Error(`The import failed: ${events.slice(-300)}`);
    return id;
  }
}
