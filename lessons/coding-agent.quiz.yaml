- id: link-out
  ask: A guard resolves the model's path with `path.resolve`, and checks that the result is under the project's folder. The call below still reads a file outside it. Why?
  given: |
    read_file  docs/shared/keys.txt
  right:
    say: One of the folders on that path is a symbolic link
    why: "`path.resolve` works on the text alone, and the disk follows the link. `locate` asks `lstat` about every step."
  wrong:
    - say: The path is resolved against the user's home folder
      why: The guard checked the resolved path, and it was under the project. The escape comes later, on the disk.
    - say: A read-only tool skips the checks that a write has to pass
      why: It skips approval. The path check is in the folder, and applies to reads too.
    - say: The path has no leading `./`
      why: With or without it, the path names the same file.

- id: dollar-quote
  ask: The user approves this edit, and the tool calls `text.replace(oldText, newText)`. The file no longer parses. Why?
  given: |
    - '£' + total
    + '$' + total
  right:
    say: "`replace` reads `$'` as the text after the match"
    why: In a replacement string, `$'` and `$&` are patterns. Slicing and joining treats them as text.
  wrong:
    - say: "`replace` reads the old text as a regular expression"
      why: A string in the first place is matched literally. It is the second argument that has patterns.
    - say: "`replace` changed every match in the file"
      why: With a string, it changes only the first.
    - say: "`£` takes two bytes, so the match was one byte out"
      why: The file was decoded before the search, so bytes play no part.

- id: stale-diff
  ask: While a diff waits for your answer, you save another change to that file in your editor. Then you type `y`. What happens?
  right:
    say: Nothing is written, and the model is told why
    why: The file is no longer the one that the diff started from. The model can read it again and propose a new edit.
  wrong:
    - say: The approved text replaces the file
      why: That would silently undo your change, which is why `carryOut` reads the file again.
    - say: The edit is applied on top of your change
      why: The result would be a file that no diff showed.
    - say: The run ends as `failed`, and the conversation is lost
      why: It is an ordinary error result. The run goes on, with its history.

- id: not-a-sandbox
  ask: The tools refuse `.env`, and the tests get no API key in their environment. How could the key in `.env` still reach the model?
  right:
    say: Edited code could print the file during a test run
    why: Tests run with your permissions, and their output is a tool result. Only reading the diff, or a real sandbox, prevents that.
  wrong:
    - say: "`search_files` could match a line in the file"
      why: A search goes through the same folder, which neither lists nor reads it.
    - say: "`run_tests` could be called with `cat .env` as its command"
      why: The tool has no input. The user fixes the command when the program starts.
    - say: "`read_file` could be given a link to it"
      why: Symbolic links are never followed, and a file with a second hard link is refused.

- id: escape-in-diff
  ask: A new line of code holds the escape sequence that erases a terminal's line. Why does the diff spell it out, and not just remove it?
  right:
    say: The file would hold something that you never saw
    why: Removing it protects the terminal, but the diff then differs from what is written. Spelling it out avoids both faults.
  wrong:
    - say: Removing it would still let it erase the line
      why: Once it is removed it can do nothing to the terminal. That is enough for the model's prose.
    - say: The model needs to see it in the result
      why: The diff is for you. The model is told only whether the file was written.
    - say: The edit would no longer match exactly once in the file
      why: Matching uses the file's text, and is done before the diff is drawn.

- id: cancel-after-edit
  ask: You approve an edit, and press Ctrl-C during the test run that follows. What is left?
  right:
    say: The edit, and a conversation that records it
    why: A cancel stops what is running, and undoes nothing. The history that comes back has a result for every call, and is saved.
  wrong:
    - say: The conversation, with the file as it was before
      why: There is no rollback. Use version control for that.
    - say: The edit, and the conversation as it was before the task
      why: The model would then not know about its own edit. The agent keeps a cancelled run's history.
    - say: The edit, and tests that run on unseen
      why: The signal kills the test command's whole process group.
