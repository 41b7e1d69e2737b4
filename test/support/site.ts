import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';

type Route = string | ((response: ServerResponse, request: IncomingMessage) => unknown);

/** A site on loopback that records what it is asked. `routes` gives a path's HTML, or answers it itself. */
export async function startSite(routes: Record<string, Route> | ((path: string) => Route | undefined)) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    const route = typeof routes === 'function' ? routes(request.url) : routes[request.url];
    if (typeof route === 'function') route(response, request);
    else response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' }).end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as any).port}`,
    asked,
    pagesAsked: () => asked.filter((path) => path !== '/robots.txt'),
    stop: () => server.close().closeAllConnections(),
  };
}
