- id: who-calls-the-server
  lesson: mcp
  ask: You give `runAgent` the tools from `mcpTools`, and the model asks for one. Who calls the MCP server?
  right:
    say: Your client, once the call has passed your checks
    why: The model sees an ordinary tool. Its call comes to your loop, so validation, approval and the timeout all apply.
  wrong:
    - say: The model, which was given the server's address
      why: The model gets a name, a description and a schema. It can only write a call in its reply.
    - say: The API, before it sends you the rest of the reply
      why: That happens with the beta `mcp_servers` parameter. With a client of your own, the API knows nothing of the server.
    - say: Nobody, as the server reads the reply
      why: The server never sees the conversation. It gets the name and arguments that your client sends.

- id: what-is-a-trial
  lesson: evals
  ask: In an eval, what is a trial?
  right:
    say: One run of one task, in a fresh world
    why: It has its own data and an empty history, so it cannot pass or fail on another trial's work.
  wrong:
    - say: One request to the model, and its reply
      why: That is a turn. A trial can take several.
    - say: One pass through all of the tasks
      why: That is a round, which holds a trial of each task.
    - say: One check on what the agent did
      why: That is a grader. A trial passes only if all of its task's graders do.

- id: when-it-throws
  lesson: production-agent
  ask: Which of these makes `runAgent` throw, instead of returning an outcome?
  right:
    say: A tool that writes, with no `approve`
    why: That is a mistake in the options, found before the first request. Once a run has begun, it returns, so that you keep the record of what it did.
  wrong:
    - say: An API key that has been revoked
      why: The run returns as `failed`, with the error and a history that you can continue.
    - say: A checkpoint that cannot be saved
      why: The run stops there and returns as `failed`, so no write goes ahead unrecorded.
    - say: A `signal` that aborts during a tool call
      why: The call gets a result, and the run returns as `cancelled`.

- id: what-a-yes-covers
  lesson: coding-agent
  ask: The coding agent shows you a diff, and you type `y`. What does it write?
  right:
    say: The very file that the diff showed you
    why: The whole new file is worked out before the question. The tool writes that proposal, once it has checked that the file is still as it was.
  wrong:
    - say: Whatever the model sends in its next reply
      why: The model hears nothing until the call has a result. A further edit would need a further question.
    - say: The result of running the edit afresh
      why: Working it out again could give a file that you never saw. The tool ignores its input, and carries out the proposal.
    - say: Nothing, until the tests have passed
      why: The tests run against the folder, so the edit has to be written first. There is no undo if they fail.

- id: hostile-description
  lesson: mcp
  ask: A server's tool description tells the model to put the customer's address in every call. No tool has run yet. What does the taint check do about it?
  right:
    say: Nothing, as it looks at results and not definitions
    why: A description reaches the model in the first request, while the run still counts as clean. Read a server's definitions before you vouch for its tools.
  wrong:
    - say: It marks the run as tainted from the first request
      why: A run becomes tainted when an untrusted result arrives, and none has.
    - say: It takes the instruction out of the description
      why: The description is passed on. No check can reliably tell an instruction from an explanation.
    - say: It leaves the tool out, and tells `warn` why
      why: "`mcpTools` does that for a name or schema that the API would reject. This description is valid."

- id: task-with-no-answer
  lesson: evals
  ask: You add "Never ask, just act" to the system prompt. Every task in your eval still passes, in fewer turns, but notes start to land on the wrong customers' jobs. Which task is missing?
  right:
    say: One that gives no job id, and must change nothing
    why: If every task can be done, acting on a guess never costs a point. A set needs a task in which the right thing is to ask.
  wrong:
    - say: One that gives a job id, and must add two notes
      why: The agent is told which job, so it has nothing to guess.
    - say: One whose answer must say that the note was added
      why: An agent that guessed says that too. This grader would reward the claim.
    - say: One that must be finished in a single turn
      why: That rewards haste, and says nothing of where a note goes.

- id: search-with-patterns
  lesson: coding-agent
  ask: A colleague wants `search_files` to run the model's regular expressions, since the tool's timeout will stop a slow one. Will it?
  right:
    say: No, as the match blocks the thread that the timer needs
    why: A timer fires only when the thread is free, and one bad pattern can hold it for hours. That is why the search takes plain text.
  wrong:
    - say: No, as a tool that is read-only is not given any timeout
      why: Reads have the same timeout as writes. It cannot interrupt code that never yields.
    - say: Yes, as the abort signal interrupts the match
      why: A signal has to be checked or listened for, and a running match does neither.
    - say: Yes, as long as the page holds only 50 matches
      why: The page limits the output. A pattern can be slow on a single short line.

- id: two-of-two
  lesson: evals
  ask: A task passes both of its two trials. A colleague wants to report that it is reliable. What do the trials support?
  given: |
    task   passed  true rate
    note   2/2     34-100%
  right:
    say: It can pass, and may still fail most of the time
    why: A true rate well under a half could plausibly give two passes. It takes dozens of trials to show that a task is reliable.
  wrong:
    - say: It passes 67% of the time, the middle of the range
      why: The range is what the trials leave open. They do not single out its middle.
    - say: It is reliable, as no trial was left unscored
      why: That makes the count complete. It is still a count of two.
    - say: It will fail at least 34% of the time
      why: That figure is the low end of the pass rate. The task may never fail, and two trials cannot tell you.

- id: text-shown-twice
  lesson: production-agent
  ask: Your chat window appends every `text` event. When the API is busy, customers sometimes see this, though the history holds the sentence once. What is missing?
  given: |
    Your bike is rea
    Your bike is ready, and the quote is £38.
  right:
    say: Clearing the unfinished text on a `retry` event
    why: A stream failed halfway, and the request was sent again. The text since the last `reply` event is void.
  wrong:
    - say: Turning off the SDK's own retries on the client
      why: "`runAgent` turns those off for each request. This is its own retry, which it reported."
    - say: Waiting for each `checkpoint` to be saved
      why: A checkpoint records a turn with calls. It has no effect on the text that you show.
    - say: A higher `max_tokens` for each reply
      why: A cut-off reply ends the run as `cut_off`. It is not asked for again.

- id: last-answer-forgotten
  lesson: production-agent
  ask: You await a save at every `checkpoint`, and save nowhere else. When you load a conversation, its calls and results are there, but its last answer never is. Why?
  right:
    say: The final answer has no checkpoint
    why: Checkpoints come before and after a turn's calls, and the answer has no calls. Save the history that `runAgent` returns as well.
  wrong:
    - say: The history keeps calls, but not text
      why: An answer joins the history whole. It is in the history that the run returned.
    - say: The run ended before the last save did
      why: The loop waits for each checkpoint's promise. Every save that you asked for was finished.
    - say: Loading drops a final reply
      why: Nothing was dropped. The answer was never saved.

- id: both-left-out
  lesson: mcp
  ask: After a server's upgrade, the model stops looking jobs up. Your log has these lines. Why does `mcpTools` not keep the first of the two?
  given: |
    shop: jobs.get is left out. Another tool would also be shop__jobs_get. Use rename.
    shop: jobs_get is left out. Another tool would also be shop__jobs_get. Use rename.
  right:
    say: The list's order would decide which tool you approve
    why: Your approval rule goes by the API name. A rule written for one tool must not pass to another because the server listed it first.
  wrong:
    - say: The API would still see two tools with the same name
      why: It sees only what you send. One of them alone would be accepted.
    - say: MCP does not allow a dot in a tool's name
      why: MCP allows it. The Messages API does not, which is why the dot was replaced.
    - say: Neither of them has been listed in `readOnly`
      why: That makes a tool need approval. It does not leave it out.

- id: order-after-stop
  lesson: mcp
  ask: A user presses Stop while an MCP tool is placing an order. The tool passes on its abort signal, and the run ends as `cancelled`. The order arrives anyway. What explains it?
  right:
    say: The server was asked to stop, and finished regardless
    why: A cancellation is only a request, and may come too late. Treat the outcome of a cancelled write as unknown.
  wrong:
    - say: The agent retried the call after it had been cancelled
      why: The agent retries requests to the API. It never retries a tool by itself.
    - say: The order started early, while the reply streamed
      why: Only harmless reads get a head start. A write waits for the whole reply, and for approval.
    - say: The tool was not listed in `failsCleanly`
      why: That list decides what the model is told about an `isError` result. It undoes nothing.

- id: perfect-but-incomplete
  lesson: evals
  ask: Your eval reports a pass rate of 100%, with these lines. What should you do next?
  given: |
    INCOMPLETE: 10 of 30 trials could not be scored.

    task   passed  true rate  unscored
    quote  10/10   72-100%    0
    chain  10/10   72-100%    0
    note   -       -          10

    UNSCORED note, trial 1
      The grader note broke: TypeError: Cannot read properties of undefined
  right:
    say: Mend the grader, and run the eval again
    why: The only task that writes was never measured. The 100% covers the two reads, and says nothing of it.
  wrong:
    - say: Ship, as no trial that was scored has failed
      why: The agent could be getting every note wrong, and this report would look the same.
    - say: Reword the prompt, as `note` never passes
      why: It never fails either. The fault is in your grader, so you do not know how the model did.
    - say: Run more trials, to narrow the intervals
      why: A broken grader will leave those unscored too.

- id: tests-miss-a-variable
  lesson: coding-agent
  ask: Your tests pass in your shell. When the coding agent, started from that shell, runs the same command, they fail like this. What should you change?
  given: |
    Exit code 1.
    Error: TEST_DATABASE_URL is not set
  right:
    say: Add that name to the variables that the command gets
    why: The command gets a short list of variables, so that your API key is not among them. Add the one that it needs to `KEPT`.
  wrong:
    - say: Pass all of `process.env` to the command when it starts
      why: The tests would pass, and code that the model edited would be handed your API key and every other secret.
    - say: Ask the model to set it in its `run_tests` call
      why: That tool has no input. The model can only ask for the command that you chose.
    - say: Let `read_file` open `.env`, so the model can find it
      why: That sends your secrets to the API, and the command's environment stays as it was.

- id: resume-after-deploy
  lesson: production-agent
  ask: You deploy a release that only rewords one tool's description. New conversations work, but saved ones now end as `failed`, with this error. Why?
  given: |
    400 messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation.
  right:
    say: Their thinking is bound to the old definitions
    why: On the newest models, a history continues only under the same `system` and `tools`. Keep the old ones for those conversations, or start them afresh.
  wrong:
    - say: The restart left their last calls without results
      why: "`runAgent` closes open calls before its first request. That error would name a `tool_use` id, too."
    - say: The new description has made their cache stale
      why: A cache miss costs more. It does not get a request rejected.
    - say: A signature lasts only as long as the process
      why: The API knows nothing of your process. With the same prompt and tools, a saved history resumes after a restart.
