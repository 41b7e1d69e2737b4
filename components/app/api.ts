/** The browser's side of lib/server/protocol.ts. */

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server could not be reached. */
    readonly status: number,
  ) {
    super(message);
  }
}

export const UNREACHABLE = 'Unmold’s server is not answering. Is “unmold serve” still running?';

export function isOffline(error: unknown): boolean {
  return error instanceof ApiError && error.status === 0;
}

/** `apiUrl('pages', id, 'preview')`, with each part escaped. */
export function apiUrl(...parts: string[]): string {
  return `/api/${parts.map(encodeURIComponent).join('/')}`;
}

interface RequestOptions {
  /** POST if there is a body, else GET. */
  method?: 'POST' | 'PUT' | 'DELETE';
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  signal?: AbortSignal;
}

export async function request<Answer>(url: string, { method, body, signal }: RequestOptions = {}): Promise<Answer> {
  const content = body !== undefined && {
    method: method ?? 'POST',
    headers: { 'content-type': 'application/json' },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, { method, signal, ...content });
    text = await response.text();
  } catch (error) {
    throw signal?.aborted ? error : new ApiError(UNREACHABLE, 0);
  }
  return readAnswer(response.status, text);
}

export function readAnswer<Answer>(status: number, text: string): Answer {
  if (status < 400) return (text ? JSON.parse(text) : null) as Answer;
  const message = text.startsWith('{') ? (JSON.parse(text) as { error: string }).error : text;
  throw new ApiError(message || `The server answered with status ${status}.`, status);
}

export function notebookHref(id: string): string {
  return `/notebook?id=${encodeURIComponent(id)}`;
}
