- id: runner-at-cap
  ask: "`max_iterations` is 3, and every reply holds one call to `send_email`. How does the SDK's runner finish?"
  right:
    say: It sends three emails, and returns the third reply
    why: At its cap, it still runs the last calls. Their results go nowhere, and the stop reason, `tool_use`, is your only sign of trouble.
  wrong:
    - say: It sends two emails, and throws
      why: That is what your own loop does. The SDK's runner runs the last calls, and does not throw.
    - say: It sends two emails, and returns the third reply
      why: It does return that reply, but only after running its call. The model never hears about the third email.
    - say: It sends three emails, and asks the model for a last answer
      why: That would take a fourth request, and the cap allows three.

- id: no-cap-set
  ask: You leave out `max_iterations`, and the model keeps checking a job that will not be ready until Friday. What limit does the runner apply?
  right:
    say: None, so it goes on for as long as the model does
    why: There is no default cap, and you pay for every turn. Set `max_iterations` every time.
  wrong:
    - say: Ten turns, after which it returns the last reply
      why: Ten is the default of the loop that you wrote. The SDK's runner has no default.
    - say: Five minutes, after which the thread expires
      why: An expired thread does not end a run. The runner sends the full history again, and carries on.
    - say: "`max_tokens`, which it counts across all of the turns"
      why: That limits each reply by itself. A short call never comes near it.

- id: driver-error
  ask: A tool has no `guarded` around it, and its database driver throws this error. What does the runner send next?
  given: |
    Cannot reach postgres://shop:hunter2@db/jobs
  right:
    say: An error result that holds the password
    why: The runner forwards the text of any error, and the model may repeat it to the user. `guarded` keeps it in your log.
  wrong:
    - say: An error result with a fixed sentence
      why: Your dispatcher did that, and `guarded` does it again. The runner alone does not.
    - say: Nothing, as the error ends the run
      why: The runner catches a tool's error and makes a result of it, so the run goes on.
    - say: Nothing until it has tried the tool twice more
      why: The SDK retries failed requests to the API. It never retries your tools.

- id: advice-goes-missing
  ask: You move a tool from lesson 2 to the SDK's runner, and wrap it in `guarded`. It throws a `ToolError` that says "Try another city." Why does the model get this instead?
  given: |
    It failed unexpectedly. Do not retry; tell the user.
  right:
    say: The tool still imports lesson 2's `ToolError`
    why: The two classes share only a name. `guarded` looks for the SDK's, and takes any other error for a surprise.
  wrong:
    - say: "`guarded` replaces the message of every error"
      why: It lets the SDK's `ToolError` through, since that message was written for the model.
    - say: The API hides the text of a result marked `is_error`
      why: The model reads an error result like any other. This sentence comes from your own code.
    - say: The input failed the tool's schema
      why: Bad input never reaches the guarded function. The runner reports it with the validator's message.

- id: second-request
  ask: The runner is at its defaults, and has run the call in the first reply. What does its second request carry?
  right:
    say: The result, and the id of the previous message
    why: The runner has opened a thread, so the API already holds the question, the tools and the reply. The model still reads all of them.
  wrong:
    - say: The question, the whole reply, the result and the tools
      why: Your own loop sends that. The runner does so when you set `thread` to false, or when the thread has expired.
    - say: The result, the tools and the id of the previous message
      why: The tools are part of the thread, so they are not sent again.
    - say: The result and nothing else
      why: The API has to be told which conversation this continues, so the request names the previous message.

- id: zero-retention
  ask: Your company relies on zero data retention, and you want to use the SDK's runner. What do you have to do?
  right:
    say: Set `thread` to false
    why: Anthropic stores a thread, so zero data retention does not cover it. Without one, the runner sends the whole history each time, as your loop did.
  wrong:
    - say: Nothing, as the API keeps no history
      why: That was true of the requests that your own loop sent. By default, the runner asks the API to keep one.
    - say: Finish every run within five minutes
      why: That is how long a thread can be continued. It is stored however short the run is.
    - say: Wrap each tool in `guarded`
      why: That keeps unexpected error messages from the model. The rest of the conversation is still stored.
