import { messageOf } from '../errors.js';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'that is a folder',
  EADDRINUSE: 'the port is in use',
};

/** An error's cause, in plain words where it is the system's. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[(error as NodeJS.ErrnoException)?.code ?? ''] ?? messageOf(error);
}
