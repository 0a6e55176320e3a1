- id: what-200-means
  lesson: stop-reasons
  ask: A request comes back with HTTP 200. What tells you whether the model finished its reply?
  right:
    say: The reply's `stop_reason`
    why: A reply that was cut off, paused or refused is a 200 too. Read the reason, and then check that the content agrees.
  wrong:
    - say: The 200 itself
      why: That says only that you got a reply.
    - say: Whether its last block is text
      why: Text can be cut off in the middle of a sentence, or refused part-way through.
    - say: Whether its calls pass their schemas
      why: A cut-off call can pass, if the part that is missing was optional.

- id: what-a-follow-up-sends
  lesson: history
  ask: A run looked up a job and answered. The customer asks a second question. What goes in `messages`?
  right:
    say: The history as it was, then the new question
    why: The model knows only what the request holds. Append to the history, and leave the calls, results and thinking as they are.
  wrong:
    - say: The new question alone, as the API has the rest
      why: An ordinary request starts from nothing, so the model would not know which job was meant.
    - say: The history with its old results emptied, then the question
      why: That is an edit. The newest models reject a thinking block whose past has changed.
    - say: The history less its results, then the question
      why: Every call needs its result in the next message, however long ago it was made.

- id: what-is-tainted
  lesson: prompt-injection
  ask: When does a conversation become tainted?
  right:
    say: When it holds a result that an outsider could have written
    why: Taint follows the source. You cannot tell whether the model was fooled, only whether it had the chance to be.
  wrong:
    - say: When a result holds something that looks like an instruction
      why: An order can be worded in endless ways, so `isTainted` never reads what a result says.
    - say: When the model makes a call that `forbid` refuses
      why: That can be a sign of an attack, but a fooled model may make only calls that are allowed.
    - say: When a tool has written to your data
      why: Taint is about what the model has read. One read of a customer's note is enough.

- id: what-is-a-key
  lesson: safe-writes
  ask: A tool sends an idempotency key with each payment. Who acts on it, and how?
  right:
    say: The payment provider, by paying once for each key
    why: Only the service that does a write knows for sure whether it has done it. Choose a key that is the same for every repeat.
  wrong:
    - say: The Claude API, by rejecting a call that it has seen before
      why: The key goes from your tool to the provider. To the API, two calls with the same input are valid.
    - say: The ledger, by saving it for later runs
      why: The ledger matches the tool and its input, and lasts for one run.
    - say: The model, by not asking again
      why: The model never sees the key, which is why it holds when the model makes a mistake.

- id: size-of-a-request
  lesson: context-and-cost
  ask: This is one reply's usage. How many tokens of input did the model read?
  given: |
    input_tokens                     50
    cache_creation_input_tokens     950
    cache_read_input_tokens        9000
    output_tokens                   200
  right:
    say: 10,000 tokens
    why: The input is the sum of the three input counts. They differ in price, and all take up room in the window.
  wrong:
    - say: 50 tokens
      why: "`input_tokens` is only the part that was neither written to the cache nor read from it."
    - say: 1,000 tokens
      why: That leaves out the cache reads, which are cheaper but are still input.
    - say: 10,200 tokens
      why: The 200 are the reply. They become input in the next request.

- id: worth-a-retry
  lesson: retries
  ask: Which of these failures is worth sending the same request again for?
  right:
    say: A stream that ends before the reply does
    why: Nothing was wrong with the request, and no call from that reply has run. Wait, and send it again.
  wrong:
    - say: A 400 that says that the prompt is too long
      why: The same request will be just as long next time.
    - say: A 401 that rejects the key
      why: A wait does not mend a key. Someone has to replace it.
    - say: An error thrown by your text listener
      why: That is a bug in your code. It would fail again, with another reply to pay for.

- id: when-to-shorten
  lesson: tool-results
  ask: A tool can return megabytes of log. What should happen to a result like that?
  right:
    say: Cut it before it joins the history, and say so
    why: That is the only time at which you can shorten it without an edit. The notice keeps the model from taking a part for the whole.
  wrong:
    - say: Send it whole once, and shorten it for the later turns
      why: It may not fit the window even once, and shortening it afterwards is an edit to the history.
    - say: Cut it silently, so as not to distract the model
      why: The model would take the part for the whole, and could answer wrongly with confidence.
    - say: Send it whole, with caching on
      why: Caching lowers the price of tokens. They fill the context window just the same.

- id: few-turns-big-bill
  lesson: timeouts
  ask: A run reads a different long document on each of 20 turns, and no call fails. It costs far more than you meant to allow. Which limit is made for this?
  right:
    say: The run's `maxTokens`
    why: It adds up every turn's input and output, apart from cache reads. Late turns cost the most, since each sends the whole history again.
  wrong:
    - say: The request's `max_tokens`
      why: That limits the output of one reply. This run's cost is in its input.
    - say: The run's `maxRepeats`
      why: That counts one call failing again and again. These calls differ, and they succeed.
    - say: "`toolTimeoutMs`"
      why: That limits how long a tool may take, and a quick tool can return a great deal.

- id: empty-after-write
  lesson: stop-reasons
  ask: This run ends as `empty`. What should the caller conclude?
  given: |
    tool_use     set_quote {"job_id":"J-1042","pounds":45}
    tool_result  The quote is now £45.
    end_turn     content: []
  right:
    say: The quote changed, but there is no answer to show
    why: A model can end its turn with nothing to add, most often after results. Check what the tools did before you call it a failure.
  wrong:
    - say: The run failed, so the quote is as it was before it
      why: An outcome undoes nothing. The call ran in an earlier turn.
    - say: The reply was cut off, and needs a higher `max_tokens`
      why: The stop reason is `end_turn`. The model had finished.
    - say: The turn is paused, and must be sent back
      why: Only `pause_turn` asks for that.

- id: cancelled-for-ever
  lesson: timeouts
  ask: A user presses Stop once. From then on, each of their questions ends as `cancelled` at once, and no request is sent. What is the likely bug?
  right:
    say: Every run is given the same `AbortController`
    why: A signal that has aborted stays aborted. Make a new controller for each run.
  wrong:
    - say: The cancelled call has no result in the history
      why: The loop gives every call a result. A missing one would show as a 400, which takes a request.
    - say: The abandoned tool is still running
      why: It may be, but a new run does not wait for it.
    - say: The token budget is used up
      why: Each run has a budget of its own, and a spent one ends as `token_limit`.

- id: date-in-system
  lesson: history
  ask: Chats work all day, but any that is resumed the next morning gets this error. Nothing was deployed. What is the likely cause?
  given: |
    400 messages.1.content.0: Invalid `signature` in `thinking` block.
    The block is bound to a different conversation.
  right:
    say: The system prompt holds today's date
    why: Thinking is bound to `system`, `tools` and the messages before it. Put what changes in the newest message.
  wrong:
    - say: The prompt cache expired overnight
      why: A cache miss costs more, but is never an error.
    - say: The morning's requests use a higher `max_tokens`
      why: You may change that. It is not part of what a signature covers.
    - say: The save ends in a call with no result
      why: That gets a different error, about a `tool_use` id, and `load` closes such calls.

- id: own-retries-miss
  lesson: retries
  ask: A streaming loop has its own retries, with this rule. It survives an HTTP 529, but an overload halfway through a reply ends the run. Why?
  given: |
    retry if error.status is 429, or 500 and above
  right:
    say: An error inside a stream has a type, but no status
    why: The response had already begun with a 200. Judge such an error by its `type`.
  wrong:
    - say: An overload inside a stream has the status 400
      why: It has no status at all, so neither comparison is true.
    - say: The SDK has already used up the retries on that error
      why: The SDK does not retry a failure inside a stream. It only throws.
    - say: A request cannot be repeated once text has arrived
      why: It can. The text that you have shown is void, and the reply starts again.

- id: other-write-refused
  lesson: safe-writes
  ask: The charge's tool ignores its signal, and has not returned. `add_note` is a write too. Why is it refused?
  given: |
    charge_card  (error) The outcome is unknown: it may or may not have taken effect.
    get_payments []
    add_note     (error) Not run: ...
  right:
    say: It could overtake the charge, which may yet land
    why: A timeout ends only your waiting. Until the abandoned tool returns, the ledger holds back other writes, and lets reads through.
  wrong:
    - say: The ledger takes it for a repeat of the charge
      why: A repeat has the same tool and the same input. This has neither.
    - say: After any error, the ledger refuses all of a run's writes
      why: A declined card, for example, holds up nothing. Only a write that may still be running does.
    - say: The empty list proved that the charge had failed
      why: It proves little, since the charge may land after the read. The ledger does not look at results.

- id: pasted-email
  lesson: prompt-injection
  ask: Your code pastes a stranger's email into the question. The model's first call sends customer data to an address from that email. `fetch_page` is marked `readOnly` and `reachesOut`. Why was nobody asked?
  right:
    say: Text in the question counts as the user's own
    why: The conversation looked clean. Pass outside text as a `document` block or a tool result, so that it taints.
  wrong:
    - say: A tool that is marked `readOnly` never needs approval
      why: One that also reaches out needs it, once the conversation is tainted.
    - say: The email held no phrase that the guard knows
      why: The guard knows no phrases. It looks only at where a block came from.
    - say: The guard starts on the second turn
      why: It checks every call. A `document` in the first message would have tainted the first one.

- id: miss-after-lunch
  lesson: context-and-cost
  ask: Request 4 is a follow-up, sent twenty minutes after request 3. The settings are the same, and the history was only appended to. Why did it read nothing?
  given: |
    Tokens      input written    read
    Request 2       0    6000       0
    Request 3       0     200    6000
    Request 4       0    6300       0
  right:
    say: The cache entry had expired
    why: An entry lasts five minutes from its last use. A mark can ask for an hour, at a higher price for writes.
  wrong:
    - say: A new question changes the prefix
      why: It goes on the end, after everything that was cached.
    - say: The request was below the minimum size
      why: Then it would have written nothing either.
    - say: The run had used up its four marks
      why: The limit is on the marks in one request, and going over it is a 400.
