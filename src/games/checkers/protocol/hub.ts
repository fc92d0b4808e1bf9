// Our engine for programs that speak the Hub protocol, on 32 squares.
import { MAX_PROTOCOL_LINE } from '../../../base/limits.js';
import type { Peer } from '../../../game/protocol.js';
import { parseHubLine } from './notation.js';
import { HubSession, type HubSetting } from './session.js';

/** Answers `peer` until it quits or its lines end. */
export async function serveHub(peer: Peer, setting: HubSetting): Promise<void> {
  const session = new HubSession(peer, setting);
  for await (const text of peer.lines) {
    const line = parseHubLine(text);
    if (line.command === 'quit') {
      session.stop();
      break;
    }
    if (text.length <= MAX_PROTOCOL_LINE) await session.obey(line).catch(session.sayError);
    else session.sayError(`a line has at most ${MAX_PROTOCOL_LINE} characters`);
  }
  await session.close();
}
