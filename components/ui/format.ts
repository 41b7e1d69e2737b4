import { format } from 'd3';

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** A share from 0 to 1 as a percentage. Only all is "100%", and only none is "0%". */
export function formatShare(share: number): string {
  if (share > 0.99 && share < 1) return `${Math.floor(share * 1000) / 10}%`;
  return share > 0 && share < 0.01 ? '<1%' : `${Math.round(share * 100)}%`;
}

export function formatBytes(bytes: number): string {
  return format('.3~s')(bytes).replace(/[a-z]?$/i, ' $&B');
}

export function formatDuration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 1) return `${Math.round(milliseconds)} ms`;
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
