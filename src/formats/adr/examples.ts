export const PATH = "docs/adr/0001-use-redis.md";
export const ACCEPTED = "# 1. Cache\n\nStatus: Accepted\n\n## Decision\n\nWe will use Redis.\n";
