import type { ByteStream } from '../byte-stream.ts';
import type { Expansion } from '../limits.ts';
import type { Spool } from '../spool.ts';

/** A file in an archive. It can be opened only until the next item is asked for. */
export interface Member {
  type: 'member';
  path: string;
  size: number;
  open: () => ByteStream | Promise<ByteStream>;
  /** Shared by the members that make up one web archive. */
  urls?: Set<string>;
}

export interface Body {
  bytes: Uint8Array;
  charset?: string;
}

/** A response in a web archive. Its body can be read only until the next item is asked for. */
export interface Capture {
  type: 'capture';
  url: string;
  status: number;
  contentType: string;
  body: () => Body | Promise<Body>;
}

/** A page outright. Without a name it takes that of its file. */
export interface Document extends Body {
  type: 'document';
  name?: string;
  url: string | null;
}

/** A part that cannot be read, in a container that otherwise can. */
export interface Fault {
  type: 'fault';
  where: string;
  reason: string;
}

export type Item = Member | Capture | Document | Fault;

export interface Container {
  stream: ByteStream;
  /** Set where the stream is exactly this file on disk. */
  file?: string;
  spool: Spool;
  expansion: Expansion;
}

/** Throws if the container itself is broken, with a message that completes "name: ". */
export type Reader = (container: Container) => AsyncIterable<Item>;

/** The file is sound but holds no pages, which is no cause for a warning unless the user named it. */
export class NoPagesError extends Error {}

export function cutOffOrDamaged(format: string, cause?: string): Error {
  return new Error(`the ${format} file is cut off or damaged${cause ? ` (${cause})` : ''}`);
}
