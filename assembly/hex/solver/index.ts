// The solver's exports to src/hex/solver/.
export { attachKnowledge, knowledgeBytes } from '../knowledge/index';
export { attachSolver, solve, solvedCarrier, solvedMove, solvedNodes } from './search';
