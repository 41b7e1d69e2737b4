process.env.NEXT_TELEMETRY_DISABLED = '1';

/** @type {import('next').NextConfig} */
const config = {
  // Static files, which `unmold serve` hands out beside its API.
  output: 'export',
  // `npm run typecheck` does this once for the app and the library.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
  agentRules: false,
  experimental: { agentUpgrade: false, cpus: 1 },
};

export default config;
