import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from './cli.ts';
import { folderOf } from './folders.ts';

/** The built server in a process of its own, with a client for its API. `wrap` puts a shell command before it. */
export async function startServer({ home = folderOf(), env = {}, wrap = '' } = {}) {
  const child = spawn('bash', ['-c', `${wrap}\nexec "$@"`, 'bash', process.execPath, BIN, 'serve', '--port', '0'], {
    env: { ...process.env, UNMOLD_HOME: home, ...env },
  });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const exited = once(child, 'close');
  const [banner] = await Promise.race([
    once(child.stdout, 'data'),
    exited.then(() => Promise.reject(new Error(stderr))),
  ]);
  const { origin } = new URL(/http\S+/.exec(String(banner))[0]);

  const send = (method: string, route: string, body?: any) =>
    fetch(`${origin}/api${route}`, { method, body: body?.constructor === Object ? JSON.stringify(body) : body });

  async function call(method: string, route: string, body?: any): Promise<any> {
    const response = await send(method, route, body);
    const answer: any = await response.json();
    if (!response.ok) throw new Error(`${response.status}: ${answer.error}`);
    return answer;
  }

  /** The first event that passes the test. */
  async function until(route: string, test: (event: any) => unknown): Promise<any> {
    let pending = '';
    for await (const text of (await send('GET', route)).body.pipeThrough(new TextDecoderStream()) as any) {
      const events = (pending + text).split('\n\n');
      pending = events.pop();
      const found = events.map((event) => JSON.parse(event.slice('data: '.length))).find(test);
      if (found) return found;
    }
    throw new Error(`${route} ended first`);
  }

  const finished = (id: string) => until(`/imports/${id}/events`, ({ status }) => status !== 'running');

  async function upload(files: Record<string, string | Uint8Array>) {
    const form = new FormData();
    for (const [name, content] of Object.entries(files))
      form.append(encodeURIComponent(name), new Blob([content as any]), 'file');
    return finished((await call('POST', '/imports', form)).id);
  }

  /** The cells' states, once none is running or waiting. */
  async function settled({ id, revision }: any) {
    const isSettled = (state) =>
      state.revision >= revision &&
      Object.values<any>(state.cells).every(({ status }) => !/running|waiting/.test(status));
    return (await until(`/notebooks/${id}/events`, isSettled)).cells;
  }

  const edit = (notebook: any, label: string, change: (document: any) => void) => {
    const document = structuredClone(notebook.document);
    change(document);
    return call('PUT', `/notebooks/${notebook.id}`, { revision: notebook.revision, document, label });
  };

  /** A notebook of one Corpus cell over an import, and any further cells. */
  const notebookOver = async (importId: string, cells: any[] = []) =>
    edit(await call('POST', '/notebooks', {}), 'Add pages', (document) => {
      document.cells = [{ id: 'corpus', step: 'corpus', params: { imports: [importId] } }, ...cells];
    });

  const rows = (result: string, table: string, view = {}) =>
    call('POST', `/results/${result}/tables/${table}/rows`, { offset: 0, limit: 500, ...view });

  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    await exited;
  };

  return { pid: child.pid, home, origin, send, call, until, finished, upload, settled, edit, notebookOver, rows, stop };
}
