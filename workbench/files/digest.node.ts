// Loading Node's cryptography takes a twentieth of a small job, and most jobs take no digest.
export const digest = (content: string | Uint8Array): string =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
