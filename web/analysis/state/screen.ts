import { signal } from '@lit-labs/signals';

export type DialogName = 'new' | 'open' | 'export' | 'share' | 'settings' | 'help';

export interface Question {
  readonly heading: string;
  readonly text: string;
  /** The label of the button that agrees. */
  readonly yes: string;
}

/** What the page shows of a game, and over it. None of this is saved with the game. */
export class Screen {
  private readonly shownTab = signal('moves');
  private readonly shownDialog = signal<DialogName | null>(null);
  private readonly shownProblem = signal<string | null>(null);
  private readonly asked = signal<(Question & { reply(yes: boolean): void }) | null>(null);
  private readonly turned = signal(false);

  get tab(): string {
    return this.shownTab.get();
  }

  get dialog(): DialogName | null {
    return this.shownDialog.get();
  }

  /** Why the last input could not be opened. */
  get problem(): string | null {
    return this.shownProblem.get();
  }

  get question(): Question | null {
    return this.asked.get();
  }

  /** A dialog or a question has the keys. */
  get covered(): boolean {
    return this.dialog !== null || this.question !== null;
  }

  get flipped(): boolean {
    return this.turned.get();
  }

  flip(flipped = !this.flipped): void {
    this.turned.set(flipped);
  }

  showTab(tab: string): void {
    this.shownTab.set(tab);
  }

  /** It takes the place of any dialog, question or problem. */
  showDialog(dialog: DialogName | null): void {
    this.shownDialog.set(dialog);
    this.showProblem(null);
    this.answer(false);
  }

  showProblem(problem: string | null): void {
    this.shownProblem.set(problem);
  }

  /** Resolves with whether the person agreed. */
  ask(question: Question): Promise<boolean> {
    this.answer(false);
    return new Promise((reply) => this.asked.set({ ...question, reply }));
  }

  answer(yes: boolean): void {
    this.asked.get()?.reply(yes);
    this.asked.set(null);
  }
}
