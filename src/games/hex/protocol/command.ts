import type { HtpSession } from './session.js';

export interface HtpCommand {
  /**
   * Its arguments, for checking their number and for the error. Those in brackets are optional,
   * and `…` stands for any number more.
   */
  readonly usage?: string;
  /** `type/Label`, if HexGui should list it among its analysis commands. */
  readonly overlay?: string;
  /** It goes on until the next line comes, or the input ends. */
  readonly isEndless?: boolean;
  /** An error becomes a failed reply. */
  run(session: HtpSession, args: string[], signal: AbortSignal): Reply | Promise<Reply>;
}

/** The text of a reply, or its lines as they come. */
export type Reply = string | void | AsyncIterable<string>;

export type HtpCommands = Readonly<Record<string, HtpCommand>>;
