import { TASKS } from './tasks.ts';
import { threadHandler } from './thread-handler.ts';

export default threadHandler(TASKS);
