title: Quote a delivery
kind: write
order: 1
task: |
  The workshop delivers repaired bikes, and `deliveryPrice` works out the charge. Offer it to the model as `quote_delivery`, with two inputs:

  - `miles`, the distance from the workshop: a number, 0 or more.
  - `express`, for same-day delivery: a boolean. Most customers never mention it.

  Describe the tool and both inputs. Then make `runTool` answer a call with the price. It should throw if the call names another tool, or has no usable `miles`. Charge for express only when `express` is exactly `true`.
hints:
  - Start with the definition. Which of the two inputs can `deliveryPrice` not do without? Only that one belongs in `required`.
  - Nothing makes `input` fit your schema, so check types, not truthiness. `0` is a good distance, `"12"` is not a number, and `"false"` is not `true`.
  - "Once you know that `input` is an object with `'miles' in input`, test `typeof input.miles` and its sign. Return `{ type: 'tool_result', tool_use_id: call.id, content }`, where `content` is a string that holds the price."
explanation: |
  The schema tells the model what to send, and `runTool` checks what it did send. You need both, and the check has to be exact: `!input.miles` turns away the customer who lives next door, and `Boolean(input.express)` charges £25 for the string `"false"`.

  `deliveryPrice` returns a number, which the API rejects as `content`. A sentence fixes that, and also tells the model the currency.

  The tests can see that you wrote descriptions, but not whether they are good. Check that yours says what the tool does, what it returns, when to use it and what it cannot do.
