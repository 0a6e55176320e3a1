title: Too good to be true
kind: debug
order: 2
task: |
  The workshop has a new tool that books a service. Its eval passes almost every trial, yet customers who were told that they had a booking find that they have none. When you read the traces, some of the passing trials have no call in them.

  Find the cause and fix it, so that a trial passes only if it made the booking. Each trial must start with the usual week's bookings, and its diary must stay as that trial left it.
hints:
  - The grader reads the diary and ignores the answer, as it should. Is the first trial ever graded wrongly?
  - What does the diary hold when the second trial starts? Look at what `{ ...usualWeek }` copies.
explanation: |
  The spread made a new object that held the same arrays, so every world shared one Tuesday. After the first real booking, every later trial passed on that trial's work. `structuredClone` copies all the way down. Emptying the diary would also stop the leak, but it changes the task, and resetting a shared one breaks as soon as two worlds exist at once.
