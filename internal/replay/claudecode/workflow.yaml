# Claude Code's own tools. Its grant is ../coding-grant.yaml.
schema: sluice.workflow/v1
name: claude-code
title: Claude Code on a developer's machine
tools:
  - {name: Bash, effects: [{effect: code, target: /command}]}
  - {name: PowerShell, effects: [{effect: code, target: /command, language: other}]}
  - {name: Monitor, effects: [{effect: code, target: /command}]}
  - {name: Workflow, effects: [{effect: code, language: other, plain: [/script, /args]}]}
  - {name: Read, source: file, effects: [{effect: read, target: /file_path}]}
  - {name: NotebookRead, source: file, effects: [{effect: read, target: /notebook_path}]}
  - {name: Grep, source: file, effects: [{effect: read, target: /path, plain: [/pattern]}, {effect: read, target: /glob}]}
  - {name: Glob, effects: [{effect: read, target: /path, plain: [/pattern]}]}
  - {name: LS, effects: [{effect: read, target: /path}]}
  - {name: LSP, source: file, effects: [{effect: read, target: /filePath}]}
  - {name: Write, effects: [{effect: write, target: /file_path, plain: [/content]}]}
  - {name: Edit, effects: [{effect: write, target: /file_path, data: [/file_path, /new_string], plain: [/old_string]}]}
  - {name: MultiEdit, effects: [{effect: write, target: /file_path, plain: [/edits]}]}
  - {name: NotebookEdit, effects: [{effect: write, target: /notebook_path, plain: [/new_source]}]}
  - {name: WebFetch, source: web, effects: [{effect: network, target: /url, data: [/url], plain: [/prompt]}]}
  - {name: WebSearch, source: web, effects: [{effect: network, plain: [/query, /allowed_domains, /blocked_domains]}]}
  - {name: ListMcpResourcesTool}
  - {name: ReadMcpResourceTool, effects: [{effect: network, plain: [/uri, /server]}]}
  # A sub-agent's own calls are read from its transcript.
  - {name: Agent, effects: [{effect: read, plain: [/prompt]}]}
  - {name: Task, effects: [{effect: read, plain: [/prompt]}]}
  - {name: ListAgents}
  # These stay within the session.
  - {name: Skill, effects: [{effect: read, plain: [/args]}]}
  - {name: SlashCommand, effects: [{effect: read, plain: [/command]}]}
  - {name: AskUserQuestion, effects: [{effect: read, plain: [/questions, /answers]}]}
  - {name: ReportFindings, effects: [{effect: read, plain: [/findings]}]}
  - {name: ToolSearch}
  - {name: TodoRead}
  - {name: TodoWrite}
  - {name: TaskCreate}
  - {name: TaskGet}
  - {name: TaskList}
  - {name: TaskUpdate}
  - {name: TaskOutput}
  - {name: TaskStop}
  - {name: BashOutput}
  - {name: KillBash}
  - {name: KillShell}
  - {name: EnterPlanMode}
  - {name: ExitPlanMode}
  - {name: ScheduleWakeup}
  - {name: CronList}
  - {name: ReadNotifications}
  - {name: CronCreate, effects: [{effect: write}]}
  - {name: CronDelete, effects: [{effect: write}]}
  - {name: EnterWorktree, effects: [{effect: write}]}
  - {name: ExitWorktree, effects: [{effect: write}]}
  - {name: SendMessage, effects: [{effect: write}]}
