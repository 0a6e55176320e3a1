import { onProgress, progress } from '../../progress/browser.ts';
import { keyOf } from '../../progress/records.ts';

const all = (root: ParentNode, selector: string) => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

function shuffleOptions(question: HTMLElement): void {
  const options = all(question, '.option');
  const list = options[0]?.parentElement;
  while (options.length > 0) {
    list?.append(...options.splice(Math.floor(Math.random() * options.length), 1));
  }
}

function setUp(quiz: HTMLElement): void {
  const questions = all(quiz, '.question');
  const idOf = (question: HTMLElement) => `${quiz.dataset.quiz}:${question.dataset.question}`;
  const picked = new Set<HTMLElement>();

  function draw(): void {
    const answers = questions.map((question) => progress.read('answer', idOf(question)));
    for (const [index, question] of questions.entries()) {
      const isSolved = Boolean(answers[index]?.solved);
      question.toggleAttribute('data-solved', isSolved);
      for (const link of all(question, '.taught-in')) link.hidden = !answers[index];
      for (const option of all(question, '.option')) {
        const isChosen = 'right' in option.dataset ? isSolved : picked.has(option);
        option.toggleAttribute('data-chosen', isChosen);
        for (const why of all(option, '.why')) why.hidden = !isSolved && !isChosen;
      }
    }
    const [solved, right] = (['solved', 'right'] as const).map(
      (field) => answers.filter((answer) => answer?.[field]).length,
    );
    for (const score of all(quiz, '.score')) {
      score.textContent = `${solved} of ${questions.length} solved, ${right} at the first try.`;
    }
  }

  function choose(question: HTMLElement, option: HTMLElement): void {
    const isRight = 'right' in option.dataset;
    const earlier = progress.read('answer', idOf(question));
    for (const status of all(quiz, '[role="status"]')) {
      status.textContent = option.querySelector('.why')?.textContent ?? '';
    }
    if (earlier?.solved) return;
    picked.add(option);
    progress.write('answer', idOf(question), { right: isRight && !earlier, solved: isRight });
    // Its explanation has just appeared below it.
    option.scrollIntoView({ block: 'nearest' });
  }

  for (const question of questions) {
    shuffleOptions(question);
    for (const option of all(question, '.option')) {
      option.querySelector('button')?.addEventListener('click', () => choose(question, option));
    }
  }
  quiz.querySelector('[data-again]')?.addEventListener('click', () => {
    picked.clear();
    for (const question of questions) {
      shuffleOptions(question);
      progress.remove(keyOf('answer', idOf(question)));
    }
    quiz.querySelector('button')?.focus();
  });
  onProgress(draw);
}

all(document, '[data-quiz]').forEach(setUp);
