title: Hands off the tests
kind: write
order: 1
task: |
  The quickest way to make a test pass is to edit the test. The system prompt asks the model not to, but a prompt is not a rule.

  Write `protectTests`, which wraps a `Folder`. It refuses to write a file whose name ends in `.test.js`, or any file inside a folder named `tests`, at any depth and in upper or lower case. Throw a `ToolError`, so that the model is told why. Listing, reading and all other writes work as before.
hints:
  - A model can spell one path in many ways, such as `./quote.test.js/`. `checkPath` gives you the one spelling.
  - Split the path at `/` and compare whole names, so that `contests/` is not caught. On macOS and Windows, `Tests` is usually the same folder as `tests`.
explanation: |
  The rule goes in the folder, so it holds for `edit_file`, `create_file` and any tool that you add later. It judges the path after `checkPath`, because that is the path that gets written. The refusal comes at the write, so the user is still asked first. To spare them the question, make the same check in `propose`.
