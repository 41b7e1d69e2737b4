import { Piscina } from 'piscina';
import { openDatabase } from '../../store/database.ts';
import type { Home } from '../../store/home.ts';
import { PageStore } from '../../store/page-store.ts';

/** The data folder, as each of the server's threads opens it for itself. */
export const home = Piscina.workerData as Home;
export const store = new PageStore(openDatabase(home), home);
