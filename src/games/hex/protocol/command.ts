import type { HtpSession } from './session.js';

export interface HtpCommand {
  /** Its arguments, for checking their number and for the error. Those in brackets are optional. */
  readonly usage?: string;
  /** `type/Label`, if HexGui should list it among its analysis commands. */
  readonly overlay?: string;
  /** The text of the reply. An error becomes a failed reply. */
  run(session: HtpSession, args: string[], signal: AbortSignal): Reply | Promise<Reply>;
}

type Reply = string | void;

export type HtpCommands = Readonly<Record<string, HtpCommand>>;
