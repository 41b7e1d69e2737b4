/** Keeps links and redirects from leading the crawler into the user's own network. */
import { lookup as dnsLookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Resolver = (hostname: string) => Promise<{ address: string; family: number }[]>;

export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

/** A private address is allowed only for a host and port that the user named, and that has never been public. */
export class AddressGuard {
  private readonly named: Set<string>;

  constructor(
    namedUrls: string[],
    private readonly resolve: Resolver = (hostname) => dnsLookup(hostname, { all: true }),
  ) {
    this.named = new Set(namedUrls.map((url) => new URL(url).host));
  }

  /** The addresses that may be used for this URL. Throws if it has a forbidden one. */
  async addressesFor(url: string): ReturnType<Resolver> {
    const { host, hostname } = new URL(url);
    const literal = hostname.replace(/^\[|\]$/g, '');
    const addresses = isIP(literal) ? [{ address: literal, family: isIP(literal) }] : await this.resolve(hostname);
    const secret = addresses.find(({ address }) => !isPublicAddress(address));
    // A public name that later points inwards is DNS rebinding.
    if (!secret) this.named.delete(host);
    else if (!this.named.has(host))
      throw new Error(`${host} is a private address (${secret.address}) that you did not name`);
    return addresses;
  }

  /** For sockets, so that the address that was checked is the one connected to. */
  lookupFor(url: string): LookupFunction {
    return (_hostname, { all }, callback) => {
      this.addressesFor(url).then(
        (addresses) => (all ? callback(null, addresses) : callback(null, addresses[0].address, addresses[0].family)),
        (error: Error) => callback(error, ''),
      );
    };
  }
}
