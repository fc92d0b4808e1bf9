// The solver's exports. src/games/hex/solver/binding.ts calls them.
export { attachKnowledge, knowledgeBytes } from '../knowledge/index';
export { reportKnowledge } from './report';
export { attachSolver, limitSolverDepth, solve, solverDepth } from './search';
export { solvedCarrier, solvedMove, solvedNodes } from './search';
