const RECONNECT_MS = 1000;

interface Listeners<Message> {
  onMessage: (message: Message) => void;
  onDrop: () => void;
}

/** Follows a stream of server-sent JSON, reconnecting whenever it drops. Returns the function that stops it. */
export function follow<Message>(url: string, { onMessage, onDrop }: Listeners<Message>): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const connect = () => {
    source = new EventSource(url);
    source.onmessage = ({ data }: MessageEvent<string>) => data && onMessage(JSON.parse(data) as Message);
    // Left to itself, an EventSource gives up for good at the first error status.
    source.onerror = () => {
      source.close();
      timer = setTimeout(connect, RECONNECT_MS);
      onDrop();
    };
  };
  connect();
  return () => {
    clearTimeout(timer);
    source.close();
  };
}
