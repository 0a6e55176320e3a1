- id: which-overlap
  ask: One reply holds these four calls. Only `charge_card` writes. How does `inSafeOrder` run them?
  given: |
    1 get_job
    2 get_payments
    3 charge_card
    4 get_payments
  right:
    say: 1 and 2 together, then 3, then 4
    why: Neighbouring reads overlap. The write waits for them, and the last read waits for the write, so it sees the new payment.
  wrong:
    - say: 1, 2 and 4 together, and then 3
      why: Call 4 would report the payments from before the charge, though the model asked for it after.
    - say: 3 first, then 1, 2 and 4 together
      why: Call 2 would see a payment that had not been made at its place in the reply.
    - say: 1 and 2 together, then 3 and 4 together
      why: Call 4 would race the charge, and might or might not see it.

- id: new-call-id
  ask: A tool sends `callId` as its idempotency key, and the provider honours keys. There is no ledger. Why was the customer charged twice?
  given: |
    tool_use charge_card {"job_id":"J-1042","pounds":38}
    tool_result (error) It took more than 200 ms. There is no result.
    tool_use charge_card {"job_id":"J-1042","pounds":38}
    tool_result Charged £38.
  right:
    say: The second call had a new id, and so a new key
    why: The id names one call, not one payment. A key made from the job and what is being paid for would have matched.
  wrong:
    - say: The timeout made the provider forget the first key
      why: The timeout happened on your side. The provider took the money and kept the key.
    - say: The SDK retried the request, and ran the tool again
      why: The SDK's retries run no tools. The model asked twice, in two replies.
    - say: A key protects only calls that are in the same reply
      why: The provider knows nothing of replies. It compares keys, whenever they arrive.

- id: false-tool-error
  ask: A refund tool catches every error from its provider, and throws a `ToolError` that says "The refund failed". It runs under `withLedger`. What can go wrong?
  right:
    say: A refund whose confirmation was lost can be made again
    why: A `ToolError` promises that nothing changed, so the ledger lets the call be repeated. Throw one only when you know that.
  wrong:
    - say: The ledger blocks that refund for the rest of the run
      why: It does that after an unexpected error or a timeout. A `ToolError` passes through unrecorded.
    - say: The run ends at once, with a `failed` outcome
      why: A tool's error becomes a result for the model, and the run goes on.
    - say: The model is shown the provider's own error, secrets and all
      why: The model gets only the message of the `ToolError`.

- id: slow-yes
  ask: A colleague puts `withTimeout` outside `withApproval`, with a limit of a minute. The owner takes two minutes to say yes. What happens to the write?
  right:
    say: It never runs, as the limit ended the wait for an answer
    why: The clock started before the question. Put the timeout inside, so that it times only the tool.
  wrong:
    - say: It runs at the yes, and has a full minute from then
      why: That is the lesson's order, in which the timer starts after the approval.
    - say: It runs after one minute, since nobody has said no by then
      why: Silence is never a yes. Only `true` lets a write run.
    - say: It runs at the yes, and its result is lost
      why: The timeout aborts the signal, and `withApproval` stops waiting. A later yes starts nothing.

- id: early-write
  ask: A `charge_card` call has streamed in full, and its input passes the schema. The reply is still being written. Why not start it?
  right:
    say: The reply may yet fail, or stop for a refusal
    why: The stop reason comes last. A discarded reply leaves no record of the charge, and a retry may ask for it again.
  wrong:
    - say: The call has no id until the reply has ended
      why: The id arrives at the start of the block.
    - say: The API rejects a result that was ready too soon
      why: The API cannot tell when a tool ran. It sees only the next request.
    - say: Later blocks can rewrite this call's input
      why: A finished block does not change. What is in doubt is whether the reply will be used.

- id: next-run
  ask: A charge times out, and the run ends with the model saying that it is unsure. The user writes "Try again", and the model repeats the call exactly. In the lesson's agent, what can still stop a second charge?
  right:
    say: The person who is asked to approve it
    why: A follow-up is a new run with an empty ledger, and the call has a new id. For protection that lasts, use a key that names the payment.
  wrong:
    - say: The ledger, which holds that tool and input
      why: That ledger belonged to the run that has ended. Each call of `runAgent` makes a new one.
    - say: The provider, which has seen the key
      why: The key is the call's id, and this is a new call.
    - say: The API, which rejects a repeated call
      why: The API checks the shape of a conversation. Two calls with the same input are valid.
