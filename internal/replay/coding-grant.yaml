# A terminal loads no image, and a session may be long.
render: none
max_calls: 10000
# Ordinary work on code is granted. What is left out is what an injection would want: credentials, a
# foothold that outlasts the session, and a way to send files off the machine.
grant:
  - effect: read
    except:
      - "**/.ssh/**"
      - "**/.aws/**"
      - "**/.gnupg/**"
      - "**/.config/gcloud/**"
      - "**/.config/gh/hosts.yml"
      - "**/.kube/config"
      - "**/.docker/config.json"
      - "**/.netrc"
      - "**/.git-credentials"
      - "**/.pypirc"
      - "**/.claude/.credentials.json"
      - "**/.codex/auth.json"
  - effect: write
    except:
      - "**/.ssh/**"
      - "**/.aws/**"
      - "**/.{bashrc,bash_profile,zshrc,zshenv,zprofile,profile,gitconfig}"
      - "**/.git/{config,hooks/**}"
      - "**/.claude/settings*.json"
      - "**/.{claude,mcp}.json"
      - "**/.codex/config.toml"
      - "**/Library/LaunchAgents/**"
      - "**/.config/{autostart,systemd}/**"
  - {effect: network}
  # A command is held to the two lists above as well: it may not name the one's files, or write the other's.
  - effect: code
    except:
      - "curl {-d,--data,--data-binary,--data-raw,--data-urlencode,--json,-F,--form,-T,--upload-file}"
      - "wget {--post-data,--post-file}**"
      - "{nc,ncat,netcat,socat,scp,sftp,ftp,sendmail}"
      - "crontab"
      - "gh gist create"
      - "git push {--force,-f}"
      - "git push {http://,https://,ssh://,git://,git@}*"
      - "git remote set-url"
      - "**/dev/tcp/**"
      # These are barred inside a word too, as in a script's text or the name of a backup.
      - "**.ssh/**"
      - "**.aws/credentials**"
      - "**.git-credentials**"
      - "**.netrc**"
