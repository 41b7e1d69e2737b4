import { parentPort } from 'node:worker_threads';
import { COUNT_TASKS, type CountTask } from './count-tasks.ts';

parentPort?.on('message', ({ name, input }: { name: CountTask; input: never }) => {
  const output = COUNT_TASKS[name](input);
  const logs = output && 'strings' in output ? output.strings.map((log) => log.buffer as ArrayBuffer) : [];
  parentPort?.postMessage(output, logs);
});
