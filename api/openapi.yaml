openapi: 3.1.0
info:
  title: Beckon
  version: 0.1.0
  description: |
    Beckon decides when an AI agent answers in team chat, says why, and hands the agent that work.

    Ids are UUIDs, times are RFC 3339, and no member is ever `null`. Every answer has a `Correlation-Id` header, and
    every error is a `Problem`. What you may not read answers 404, like what does not exist. An operation without a
    request body accepts none or `{}`. `x-rate-limit` names an operation's rate class, and `x-etag` the member that
    its `ETag` quotes.

    The WebSocket at `/api/v1/gateway` pushes events. Its frames are `ClientFrame` and `ServerFrame`.
servers:
  - url: /api/v1
security:
  - bearer: []
tags:
  - {name: SignIn, description: 'Sessions, passwords and tokens.'}
  - {name: Principals, description: 'People, agents and apps. Changes need an owner''s session with a fresh step-up.'}
  - {name: Spaces, description: 'Spaces, channels and their operators. Changes need a fresh step-up.'}
  - {name: Grants, description: 'Who may do what, and where. Changes need an owner''s session with a fresh step-up.'}
  - {name: Audit, description: What owners can look up about the whole instance.}
  - {name: Threads, description: Threads and direct messages.}
  - {name: Messages, description: 'Posting and reading, and why an agent answers or does not.'}
  - {name: Behavior, description: 'When a channel''s agent answers, and with which prompt and skills.'}
  - {name: Commands, description: 'Slash commands: register, list, run, type and complete.'}
  - {name: Events, description: 'The event log, and the durable consumers of agents.'}
  - {name: Keys, description: The keys that sign invocation tokens.}
  - {name: Runs, description: 'One piece of an agent''s work, from queued to its end.'}
  - {name: Decisions, description: The rules on facts of your own.}
  - {name: Operations, description: 'Health, metrics and this document.'}

paths:
  /auth/sessions:
    post:
      operationId: signIn
      tags: [SignIn]
      summary: Sign in with a password
      description: >-
        Counts as a step-up. An unknown handle, a wrong password and a disabled person all get the same 401.
      security: []
      x-rate-limit: sign_in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}
      responses:
        '201':
          description: The session. Its token is shown this once.
          content: {application/json: {schema: {$ref: '#/components/schemas/Session'}}}
        default: {$ref: '#/components/responses/Problem'}
  /auth/sessions/current:
    delete:
      operationId: signOut
      tags: [SignIn]
      summary: End this session
      x-rate-limit: admin
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /auth/step-up:
    post:
      operationId: stepUp
      tags: [SignIn]
      summary: Enter the password again
      description: Allows sensitive changes in this session for `auth.step_up_max_age`.
      x-rate-limit: sign_in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StepUp'}}}
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /me:
    get:
      operationId: getMe
      tags: [SignIn]
      summary: Show the caller
      x-rate-limit: read
      responses:
        '200':
          description: The caller.
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /me/password:
    put:
      operationId: changePassword
      tags: [SignIn]
      summary: Change your password
      description: Needs a step-up, and ends your other sessions.
      x-rate-limit: admin
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewPassword'}}}
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /me/tokens:
    post:
      operationId: createPersonalToken
      tags: [SignIn]
      summary: Make a personal token
      description: Needs a step-up. The token carries your grants, but never an owner's powers or a step-up.
      x-rate-limit: admin
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: '#/components/schemas/NewToken'}}}
      responses:
        '201':
          description: The token, shown this once.
          content: {application/json: {schema: {$ref: '#/components/schemas/IssuedToken'}}}
        default: {$ref: '#/components/responses/Problem'}
  /tokens:
    get:
      operationId: listTokens
      tags: [SignIn]
      summary: List tokens
      description: Only owners may list any but their own. Shows no secret.
      x-rate-limit: read
      parameters:
        - name: principal_id
          in: query
          description: Only this principal's.
          schema: {$ref: '#/components/schemas/Id'}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/TokenPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /tokens/{id}:
    delete:
      operationId: revokeToken
      tags: [SignIn]
      summary: Revoke a token
      description: For owners and for the token's holder. It ends at once, with its sockets.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /principals/{id}/tokens:
    post:
      operationId: createToken
      tags: [SignIn]
      summary: Make a token for an agent or app
      description: For owners.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: '#/components/schemas/NewToken'}}}
      responses:
        '201':
          description: The token, shown this once.
          content: {application/json: {schema: {$ref: '#/components/schemas/IssuedToken'}}}
        default: {$ref: '#/components/responses/Problem'}
  /users:
    post:
      operationId: createUser
      tags: [Principals]
      summary: Add a person
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewUser'}}}
      responses:
        '201':
          description: The person.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /users/{id}:
    patch:
      operationId: updateUser
      tags: [Principals]
      summary: Change a person
      description: A new password ends all their sessions. Demoting the last active owner is 409 `last_owner`.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/UserChange'}}}
      responses:
        '200':
          description: The person.
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /agents:
    post:
      operationId: createAgent
      tags: [Principals]
      summary: Add an agent
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewAgent'}}}
      responses:
        '201':
          description: The agent.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /agents/{id}:
    patch:
      operationId: updateAgent
      tags: [Principals]
      summary: Change an agent
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/AgentChange'}}}
      responses:
        '200':
          description: The agent.
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /apps:
    post:
      operationId: createApp
      tags: [Principals]
      summary: Add an app
      description: An app reads and posts, but never starts an agent.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewApp'}}}
      responses:
        '201':
          description: The app.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /principals:
    get:
      operationId: listPrincipals
      tags: [Principals]
      summary: List the people, agents and apps that you can see
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/PrincipalPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /principals/{id}/disable:
    post:
      operationId: disablePrincipal
      tags: [Principals]
      summary: Disable a person, agent or app
      description: Ends its credentials and sockets at once. Disabling the last active owner is 409 `last_owner`.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The principal.
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /principals/{id}/enable:
    post:
      operationId: enablePrincipal
      tags: [Principals]
      summary: Enable a person, agent or app again
      description: Its former credentials stay ended.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The principal.
          content: {application/json: {schema: {$ref: '#/components/schemas/Principal'}}}
        default: {$ref: '#/components/responses/Problem'}
  /spaces:
    get:
      operationId: listSpaces
      tags: [Spaces]
      summary: List the spaces that you can see
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/SpacePage'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createSpace
      tags: [Spaces]
      summary: Add a space
      description: For owners.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Naming'}}}
      responses:
        '201':
          description: The space.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Space'}}}
        default: {$ref: '#/components/responses/Problem'}
  /spaces/{id}:
    patch:
      operationId: renameSpace
      tags: [Spaces]
      summary: Rename a space
      description: Needs `manage`.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Naming'}}}
      responses:
        '200':
          description: The space.
          content: {application/json: {schema: {$ref: '#/components/schemas/Space'}}}
        default: {$ref: '#/components/responses/Problem'}
  /spaces/{id}/operator:
    put:
      operationId: setSpaceOperator
      tags: [Spaces]
      summary: Set or remove a space's operator
      description: For owners. The operator answers in every channel whose mode is `inherit`.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SpaceOperator'}}}
      responses:
        '200':
          description: The space.
          content: {application/json: {schema: {$ref: '#/components/schemas/Space'}}}
        default: {$ref: '#/components/responses/Problem'}
  /spaces/{id}/archive:
    post:
      operationId: archiveSpace
      tags: [Spaces]
      summary: Archive a space and its channels
      description: Needs `manage`. Archiving is final.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The space.
          content: {application/json: {schema: {$ref: '#/components/schemas/Space'}}}
        default: {$ref: '#/components/responses/Problem'}
  /spaces/{id}/channels:
    post:
      operationId: createChannel
      tags: [Spaces]
      summary: Add a channel
      description: For owners.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewChannel'}}}
      responses:
        '201':
          description: The channel.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels:
    get:
      operationId: listChannels
      tags: [Spaces]
      summary: List the channels that you can read
      x-rate-limit: read
      parameters:
        - name: space_id
          in: query
          description: Only those of this space.
          schema: {$ref: '#/components/schemas/Id'}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/ChannelPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}:
    get:
      operationId: getChannel
      tags: [Spaces]
      summary: Show a channel
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The channel.
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: renameChannel
      tags: [Spaces]
      summary: Rename a channel
      description: Needs `manage`.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Naming'}}}
      responses:
        '200':
          description: The channel.
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/rights:
    get:
      operationId: getChannelRights
      tags: [Spaces]
      summary: Show what you hold on a channel
      description: From all your grants and your ownership, so that a client can offer what you may do.
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: Your rights now.
          content: {application/json: {schema: {$ref: '#/components/schemas/Rights'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/operator:
    put:
      operationId: setChannelOperator
      tags: [Spaces]
      summary: Set a channel's operator
      description: For owners.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ChannelOperator'}}}
      responses:
        '200':
          description: The channel.
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/read-only:
    put:
      operationId: setChannelReadOnly
      tags: [Spaces]
      summary: Freeze a channel, or open it again
      description: Needs `manage`. Nobody can post in a read-only channel, not even an owner.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ReadOnly'}}}
      responses:
        '200':
          description: The channel.
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/archive:
    post:
      operationId: archiveChannel
      tags: [Spaces]
      summary: Archive a channel
      description: Needs `manage`. It stays readable. Archiving is final.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The channel.
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        default: {$ref: '#/components/responses/Problem'}
  /grants:
    get:
      operationId: listGrants
      tags: [Grants]
      summary: List the grants that are not revoked
      x-rate-limit: read
      parameters:
        - name: subject_id
          in: query
          description: Only those to this principal.
          schema: {$ref: '#/components/schemas/Id'}
        - name: target_id
          in: query
          description: Only those on this space or channel.
          schema: {$ref: '#/components/schemas/Id'}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/GrantPage'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createGrant
      tags: [Grants]
      summary: Grant a level
      description: >-
        The highest level of all valid grants on the path counts, and `manage` from any. Agents and apps hold `write`
        at most, and never `manage`.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewGrant'}}}
      responses:
        '201':
          description: The grant.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Grant'}}}
        default: {$ref: '#/components/responses/Problem'}
  /grants/{id}:
    delete:
      operationId: revokeGrant
      tags: [Grants]
      summary: Revoke a grant
      description: Holds for the very next request, on every node.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /audit:
    get:
      operationId: listAuditEntries
      tags: [Audit]
      summary: List audit entries, newest first
      description: For owners.
      x-rate-limit: read
      parameters:
        - name: principal_id
          in: query
          description: Only what this principal did.
          schema: {$ref: '#/components/schemas/Id'}
        - name: action
          in: query
          description: Only this action, such as `channel.behavior.update`.
          schema: {type: string, maxLength: 64}
        - name: resource_kind
          in: query
          description: Only what concerns resources of this kind.
          schema: {$ref: '#/components/schemas/ResourceKind'}
        - name: resource_id
          in: query
          description: Only what concerns this resource.
          schema: {$ref: '#/components/schemas/Id'}
        - name: decision
          in: query
          description: Only what was allowed, or only what was refused.
          schema: {$ref: '#/components/schemas/AuditDecision'}
        - name: from
          in: query
          description: Only entries from this time on.
          schema: {type: string, format: date-time}
        - name: to
          in: query
          description: Only entries before this time.
          schema: {type: string, format: date-time}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/AuditPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs:
    get:
      operationId: listRuns
      tags: [Audit]
      summary: List the runs of all channels, newest first
      description: For owners.
      x-rate-limit: read
      parameters:
        - name: state
          in: query
          description: Only runs in this state.
          schema: {$ref: '#/components/schemas/RunState'}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/RunPage'}}}
        default: {$ref: '#/components/responses/Problem'}
  /rejections:
    get:
      operationId: countRejections
      tags: [Audit]
      summary: Count rejected messages by reason
      description: For owners.
      x-rate-limit: read
      parameters:
        - name: since
          in: query
          description: From this time on. By default the last day.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: One item a reason.
          content: {application/json: {schema: {$ref: '#/components/schemas/RejectionList'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/threads:
    get:
      operationId: listThreads
      tags: [Threads]
      summary: List a channel's threads, newest first
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/ThreadPage'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createThread
      tags: [Threads]
      summary: Open a thread
      description: >-
        Needs `write`. In a text channel it grows from a message of the main thread; in a forum it has a title.
      x-rate-limit: message
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewThread'}}}
      responses:
        '201':
          description: The thread.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Thread'}}}
        '200':
          description: The thread that this message already has.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Thread'}}}
        default: {$ref: '#/components/responses/Problem'}
  /threads/{id}:
    get:
      operationId: getThread
      tags: [Threads]
      summary: Show a thread
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The thread.
          content: {application/json: {schema: {$ref: '#/components/schemas/Thread'}}}
        default: {$ref: '#/components/responses/Problem'}
  /threads/{id}/operator:
    delete:
      operationId: releaseThread
      tags: [Threads]
      summary: Take a thread away from its fixed operator
      description: Needs `manage` and a step-up.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /direct-messages:
    post:
      operationId: openDirectMessage
      tags: [Threads]
      summary: Open a direct message
      description: For people only. Nobody else can see it, not even an owner, and no agent answers in it.
      x-rate-limit: message
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewDirectMessage'}}}
      responses:
        '201':
          description: The new channel.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        '200':
          description: The channel that these people already share.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Channel'}}}
        default: {$ref: '#/components/responses/Problem'}
  /threads/{id}/messages:
    get:
      operationId: listMessages
      tags: [Messages]
      summary: List a thread's messages
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
        - name: order
          in: query
          description: Which come first. Keep it the same from page to page.
          schema: {$ref: '#/components/schemas/MessageOrder'}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/MessagePage'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: postMessage
      tags: [Messages]
      summary: Post a message
      description: >-
        Needs `write`. The message is stored whether or not an agent answers, and its `dispatch` says why. A person's
        text that is a command line is refused with `is_command`.
      x-rate-limit: message
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewMessage'}}}
      responses:
        '201':
          description: The message, durably stored.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Message'}}}
        '200':
          description: The first message with this `client_msg_id`.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Message'}}}
        default: {$ref: '#/components/responses/Problem'}
  /threads/{id}/explain:
    post:
      operationId: explainMessage
      tags: [Messages]
      summary: Ask what posting a message would do
      description: Writes nothing.
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Question'}}}
      responses:
        '200':
          description: The `dispatch` that posting would give now, and what would make an agent answer.
          content: {application/json: {schema: {$ref: '#/components/schemas/Explained'}}}
        default: {$ref: '#/components/responses/Problem'}
  /messages/{id}:
    get:
      operationId: getMessage
      tags: [Messages]
      summary: Show a message
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The message.
          content: {application/json: {schema: {$ref: '#/components/schemas/Message'}}}
        default: {$ref: '#/components/responses/Problem'}
  /messages/{id}/redact:
    post:
      operationId: redactMessage
      tags: [Messages]
      summary: Take a message's text back
      description: >-
        For its author and holders of `manage`, in a frozen channel too. The text leaves every stored copy, and a
        queued run or pending follow-up that it caused is cancelled.
      x-rate-limit: message
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The message.
          content: {application/json: {schema: {$ref: '#/components/schemas/Message'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/behavior:
    get:
      operationId: getChannelBehavior
      tags: [Behavior]
      summary: Show a channel's behaviour
      description: Needs `manage`, since it holds the prompt.
      x-rate-limit: read
      x-etag: /settings_version
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The behaviour.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/ChannelBehavior'}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: putChannelBehavior
      tags: [Behavior]
      summary: Replace a channel's behaviour
      description: >-
        Needs `manage` and a step-up. It decides the very next message. The same settings again change nothing, not
        even the version. An archived channel is 409 `conflict`.
      x-rate-limit: admin
      x-etag: /settings_version
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IfMatch'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/BehaviorSettings'}}}
      responses:
        '200':
          description: The behaviour.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/ChannelBehavior'}}}
        default: {$ref: '#/components/responses/Problem'}
  /agents/me/channels:
    get:
      operationId: listServedChannels
      tags: [Behavior]
      summary: List the channels that you operate
      description: For agents. The whole list by channel id, without archived channels.
      x-rate-limit: read
      responses:
        '200':
          description: The channels with their behaviour.
          content: {application/json: {schema: {$ref: '#/components/schemas/AgentChannelConfigList'}}}
        default: {$ref: '#/components/responses/Problem'}
  /agents/me/channels/{id}/config:
    get:
      operationId: getServedChannelConfig
      tags: [Behavior]
      summary: Show the configuration of a channel that you operate
      description: For the channel's effective operator.
      x-rate-limit: read
      x-etag: /behavior/settings_version
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The configuration.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/AgentChannelConfig'}}}
        default: {$ref: '#/components/responses/Problem'}
  /events:
    get:
      operationId: listEvents
      tags: [Events]
      summary: Read the event log
      description: >-
        Gives what you may read now, and never an invocation token. An `after` older than `event.retention` or beyond
        the head is 410 `resync_required`.
      x-rate-limit: read
      parameters:
        - name: after
          in: query
          description: The `next_cursor` of the last answer. Without it, reading starts at the oldest event that is kept.
          schema: {$ref: '#/components/schemas/Seq'}
        - $ref: '#/components/parameters/WaitMs'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Types'
      responses:
        '200':
          description: The events, in order.
          content: {application/json: {schema: {$ref: '#/components/schemas/EventBatch'}}}
        default: {$ref: '#/components/responses/Problem'}
  /agents/me/consumers/{name}/events:
    get:
      operationId: pollConsumer
      tags: [Events]
      summary: Take a consumer's next events
      description: >-
        For agents. The first call makes the consumer. Each call starts behind the last ack, so what is not
        acknowledged comes again, with new tokens. A cursor older than `event.retention` is 410 `resync_required`
        until you reset it. A newer poll or socket of the consumer ends this one with 409 `conflict`.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/ConsumerName'
        - name: after
          in: query
          description: Acknowledges all up to here first, which saves a request.
          schema: {$ref: '#/components/schemas/Seq'}
        - $ref: '#/components/parameters/WaitMs'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Types'
      responses:
        '200':
          description: The events, in order.
          content: {application/json: {schema: {$ref: '#/components/schemas/EventBatch'}}}
        default: {$ref: '#/components/responses/Problem'}
  /agents/me/consumers/{name}/ack:
    post:
      operationId: acknowledgeEvents
      tags: [Events]
      summary: Acknowledge all events up to one
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/ConsumerName'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Ack'}}}
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /agents/me/consumers/{name}/reset:
    post:
      operationId: resetConsumer
      tags: [Events]
      summary: Start a consumer again as if it were new
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/ConsumerName'
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /instance/jwks:
    get:
      operationId: getKeys
      tags: [Keys]
      summary: List the public keys that verify invocation tokens
      security: []
      responses:
        '200':
          description: A JSON Web Key Set.
          content: {application/json: {schema: {$ref: '#/components/schemas/KeySet'}}}
        default: {$ref: '#/components/responses/Problem'}
  /instance/keys/rotate:
    post:
      operationId: rotateKeys
      tags: [Keys]
      summary: Sign with a new key from now on
      description: For owners, with a step-up. The old key stays published until its tokens have expired.
      x-rate-limit: admin
      responses:
        '200':
          description: The keys that are published now.
          content: {application/json: {schema: {$ref: '#/components/schemas/KeySet'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}:
    get:
      operationId: getRun
      tags: [Runs]
      summary: Show a run
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/context:
    get:
      operationId: getRunContext
      tags: [Runs]
      summary: Read what a run is about
      description: For the run's agent, while the run is active.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The trigger and the conversation around it.
          content: {application/json: {schema: {$ref: '#/components/schemas/RunContext'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/start:
    post:
      operationId: startRun
      tags: [Runs]
      summary: Start a run
      description: >-
        Needs the run's newest token, so one consumer wins; only the winner may repeat the start. Others get 403
        `invocation_token_invalid` or 409 `already_started`. A follow-up's token starts a waiting run again.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/InvocationToken'}}}
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/invocation-token:
    post:
      operationId: renewInvocationToken
      tags: [Runs]
      summary: Get a fresh token for an active run
      description: The rights are checked again. For a queued run it supersedes the earlier tokens.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The token.
          content: {application/json: {schema: {$ref: '#/components/schemas/RenewedToken'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/heartbeat:
    post:
      operationId: renewLease
      tags: [Runs]
      summary: Renew a run's lease
      description: A run that is silent for `run.lease` fails. Stop when the answer has `cancel_requested`.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/draft:
    put:
      operationId: putDraft
      tags: [Runs]
      summary: Show the answer so far
      description: >-
        Readers of the thread get `run.progress` on their sockets. A draft is not kept and triggers nothing.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Draft'}}}
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/await-input:
    post:
      operationId: awaitInput
      tags: [Runs]
      summary: Wait for a follow-up
      description: A waiting run has no lease, and expires like a queued one.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/followups/{message_id}/absorb:
    post:
      operationId: absorbFollowup
      tags: [Runs]
      summary: Take a follow-up into the run
      description: One that is not absorbed opens a new run when this one ends.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
        - name: message_id
          in: path
          required: true
          description: The follow-up's message.
          schema: {$ref: '#/components/schemas/Id'}
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/finish:
    post:
      operationId: finishRun
      tags: [Runs]
      summary: End a run
      description: Repeating the same end has no effect. Another end is 409 `invalid_state_transition`.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunEnd'}}}
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /runs/{id}/cancel:
    post:
      operationId: cancelRun
      tags: [Runs]
      summary: Cancel a run
      description: >-
        Needs `trigger`, and being its starter or holding `manage`. A queued run ends at once, a started one by its
        agent's word or after `agent.cancel_grace`.
      x-rate-limit: message
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The run.
          content: {application/json: {schema: {$ref: '#/components/schemas/Run'}}}
        default: {$ref: '#/components/responses/Problem'}
  /healthz:
    servers: [{url: /}]
    get:
      operationId: getHealth
      tags: [Operations]
      summary: Ask whether the process runs
      security: []
      responses:
        '200':
          description: It runs.
          content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}
        default: {$ref: '#/components/responses/Problem'}
  /readyz:
    servers: [{url: /}]
    get:
      operationId: getReadiness
      tags: [Operations]
      summary: Ask whether this node can serve
      description: 503 `unavailable` while it cannot reach its database.
      security: []
      responses:
        '200':
          description: It can serve.
          content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}
        default: {$ref: '#/components/responses/Problem'}
  /metrics:
    servers: [{url: /}]
    get:
      operationId: getMetrics
      tags: [Operations]
      summary: Read the metrics
      description: 404 unless `metrics.token` is set.
      security: [{metricsToken: []}]
      responses:
        '200':
          description: Prometheus' text format.
          content: {text/plain: {schema: {type: string}}}
        default: {$ref: '#/components/responses/Problem'}
  /openapi.yaml:
    servers: [{url: /}]
    get:
      operationId: getDocument
      tags: [Operations]
      summary: Read this document
      security: []
      responses:
        '200':
          description: This document.
          content: {application/yaml: {schema: {type: string}}}
        default: {$ref: '#/components/responses/Problem'}
  /openapi.json:
    servers: [{url: /}]
    get:
      operationId: getDocumentAsJson
      tags: [Operations]
      summary: Read this document as JSON
      security: []
      responses:
        '200':
          description: This document.
          content: {application/json: {schema: {type: object}}}
        default: {$ref: '#/components/responses/Problem'}
  /decisions:
    post:
      operationId: decide
      tags: [Decisions]
      summary: Decide on facts of your own
      description: Reads and writes none of the server's data. The `decide` command takes the same requests.
      x-rate-limit: read
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/DecisionRequest'}}}
      responses:
        '200':
          description: The decision, settled if the request has a verdict.
          content: {application/json: {schema: {$ref: '#/components/schemas/DecisionAnswer'}}}
        default: {$ref: '#/components/responses/Problem'}
  /commands:
    post:
      operationId: registerCommand
      tags: [Commands]
      summary: Register a command
      description: >-
        For agents, on the instance or where they may write. A built-in's name is 409 `conflict` with reason
        `command_name_reserved`; a name that you have in this scope is 409 without a reason.
      x-rate-limit: admin
      x-etag: /version
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CommandDefinition'}}}
      responses:
        '201':
          description: The command.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}
          content: {application/json: {schema: {$ref: '#/components/schemas/Command'}}}
        default: {$ref: '#/components/responses/Problem'}
  /commands/{id}:
    get:
      operationId: getCommand
      tags: [Commands]
      summary: Show a command
      description: >-
        For its owner and for whoever sees its scope.
      x-rate-limit: read
      x-etag: /version
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: The command.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Command'}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: updateCommand
      tags: [Commands]
      summary: Replace a command
      description: >-
        For its owner, by the rules of registering. The same definition again changes nothing, not even the version.
      x-rate-limit: admin
      x-etag: /version
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IfMatch'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CommandDefinition'}}}
      responses:
        '200':
          description: The command.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Command'}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: removeCommand
      tags: [Commands]
      summary: Remove a command
      description: >-
        For its owner. Removing it again changes nothing.
      x-rate-limit: admin
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /agents/me/commands:
    get:
      operationId: listOwnCommands
      tags: [Commands]
      summary: List your commands
      description: >-
        For agents.
      x-rate-limit: read
      responses:
        '200':
          description: By name, then from the widest scope to the narrowest.
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandList'}}}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: reconcileCommands
      tags: [Commands]
      summary: Replace all your commands
      description: >-
        For agents, at each start. Commands are matched by name and scope: new ones are registered, changed ones
        updated and missing ones removed, all or nothing. What is unchanged writes nothing.
      x-rate-limit: admin
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CommandDefinitions'}}}
      responses:
        '200':
          description: Your commands now.
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandList'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/commands:
    get:
      operationId: listChannelCommands
      tags: [Commands]
      summary: List a channel's commands
      description: >-
        The operator's first, then those of allowed guests, each by name. Of one owner and name only the narrowest
        scope is listed. Built-ins are not.
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      responses:
        '200':
          description: All of them.
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandList'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/commands/{command_id}/invoke:
    post:
      operationId: invokeCommand
      tags: [Commands]
      summary: Run a command
      description: >-
        Needs `trigger`. A control command goes to its owner at once, even during a run. A model command opens a run,
        and during one it is 403 `agent_invocation_denied` with reason `run_active`.
      x-rate-limit: trigger
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/CommandId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: '#/components/schemas/CommandInvoke'}}}
      responses:
        '202':
          description: Accepted, and durably stored.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandInvocation'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/commands/{command_id}/autocomplete:
    post:
      operationId: autocompleteCommand
      tags: [Commands]
      summary: Ask a command's owner for values
      description: >-
        Checked like an invocation, but it never opens a run. The list is empty if the owner does not answer within
        `command.autocomplete_timeout`.
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/CommandId'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/AutocompleteQuestion'}}}
      responses:
        '200':
          description: At most `command.autocomplete_max_choices`.
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandChoices'}}}
        default: {$ref: '#/components/responses/Problem'}
  /command-autocompletions/{id}/answer:
    post:
      operationId: answerAutocomplete
      tags: [Commands]
      summary: Answer a request for values
      description: >-
        For the agent that was asked, once. Choices past `command.autocomplete_max_choices` are dropped. A late answer
        is 404.
      x-rate-limit: agent_runtime
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CommandChoices'}}}
      responses:
        '204': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/command-lines:
    post:
      operationId: runCommandLine
      tags: [Commands]
      summary: Run a typed command
      description: >-
        Runs a registered command, or `/stop`, `/status`, `/title` or `/close`, with the rights of what it stands for.
        A fault has the pointer `/text` and a `position`.
      x-rate-limit: trigger
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CommandLine'}}}
      responses:
        '202':
          description: What the line did.
          headers: {Idempotent-Replay: {$ref: '#/components/headers/IdempotentReplay'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandLineResult'}}}
        default: {$ref: '#/components/responses/Problem'}
  /channels/{id}/command-lines/suggestions:
    post:
      operationId: suggestCommandLine
      tags: [Commands]
      summary: Complete a typed command
      description: >-
        Commands, option names and values for the cursor's position. Writes nothing and asks no agent.
      x-rate-limit: read
      parameters:
        - $ref: '#/components/parameters/Id'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CommandLineCursor'}}}
      responses:
        '200':
          description: What could be typed next.
          content: {application/json: {schema: {$ref: '#/components/schemas/CommandSuggestions'}}}
        default: {$ref: '#/components/responses/Problem'}

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: The token of a session, a personal token, or the token of an agent or app.
      x-principal: true
    metricsToken:
      type: http
      scheme: bearer
      description: The value of `metrics.token`.

  parameters:
    Id:
      name: id
      in: path
      required: true
      schema: {$ref: '#/components/schemas/Id'}
    CommandId:
      name: command_id
      in: path
      required: true
      schema: {$ref: '#/components/schemas/Id'}
    ConsumerName:
      name: name
      in: path
      required: true
      description: A name of the agent's choice. Each has its own durable cursor.
      schema: {$ref: '#/components/schemas/ConsumerName'}
    Cursor:
      name: cursor
      in: query
      description: The `next_cursor` of the page before.
      schema: {type: string, minLength: 1, maxLength: 256}
    Limit:
      name: limit
      in: query
      description: The most items in the answer.
      schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
    WaitMs:
      name: wait_ms
      in: query
      description: How long to wait for a first event, in milliseconds.
      schema: {type: integer, minimum: 0, maximum: 60000, default: 0}
    Types:
      name: types
      in: query
      description: Only events of these types, separated by commas.
      explode: false
      schema: {type: array, items: {$ref: '#/components/schemas/EventType'}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a repeat safe. The same request with this key gets the first answer again; another request with it is
        422 `idempotency_key_reuse`. The text of a message that has been redacted is not compared.
      schema: {type: string, minLength: 1, maxLength: 128}
    IfMatch:
      name: If-Match
      in: header
      required: true
      description: >-
        The `ETag` that you read, with its quotes. Without it the answer is 428; with another it is 412, and
        `current` holds what is stored.
      schema: {type: string}
      x-version: true

  headers:
    ETag:
      required: true
      description: The version in quotes, for `If-Match`.
      schema: {type: string, pattern: '^"[0-9]+"$'}
    IdempotentReplay:
      description: Present if this is the answer to an earlier request.
      schema: {type: string, const: 'true'}

  responses:
    Done:
      description: Done.
    Problem:
      description: The request was not carried out, unless `reason` is `outcome_unknown`.
      headers:
        Retry-After:
          description: With 429 and 503, the seconds to wait.
          schema: {type: string, pattern: '^[1-9][0-9]*$'}
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}

  schemas:
    Id: {type: string, format: uuid}
    Time: {type: string, format: date-time}
    Seq:
      description: A position in the event log. It rises in commit order.
      type: integer
      format: int64
      minimum: 0
    Version: {type: integer, format: int64, minimum: 1}
    Handle:
      description: 1 to 32 of `a-z 0-9 . _ -`, starting and ending with a letter or digit.
      type: string
      minLength: 1
      maxLength: 32
    Name:
      description: One line for people to read, without control characters.
      type: string
      minLength: 1
      maxLength: 200
    Password: {type: string, format: password, minLength: 1, maxLength: 1024}
    ConsumerName: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$'}
    Cursor:
      description: Pass it as `cursor` for the next page. The last page has none.
      type: string
    NoBody:
      description: What an operation without a request body accepts besides none.
      type: object
      additionalProperties: false

    # Errors
    Problem:
      description: Why a request was refused (RFC 9457). It never repeats a submitted value.
      type: object
      additionalProperties: false
      required: [type, title, status, code, correlation_id]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {$ref: '#/components/schemas/ProblemCode'}
        correlation_id:
          description: Finds the request in the log.
          $ref: '#/components/schemas/Id'
        detail:
          description: One sentence for people.
          type: string
        reason:
          description: The cause for programs, where a code has several, such as `capability_missing`.
          type: string
        errors:
          description: The faulty fields, with `validation_failed`.
          type: array
          items: {$ref: '#/components/schemas/FieldError'}
        current:
          description: What is stored now, with `version_conflict`.
          type: object
    ProblemCode:
      type: string
      enum:
        - validation_failed
        - malformed_request
        - unauthenticated
        - step_up_required
        - forbidden
        - channel_read_only
        - agent_invocation_denied
        - invocation_token_invalid
        - not_found
        - method_not_allowed
        - conflict
        - last_owner
        - already_started
        - invalid_state_transition
        - resync_required
        - version_conflict
        - payload_too_large
        - unsupported_media_type
        - idempotency_key_reuse
        - precondition_required
        - rate_limited
        - internal_error
        - unavailable
    FieldError:
      type: object
      additionalProperties: false
      required: [pointer, code]
      properties:
        pointer:
          description: A JSON Pointer into the body, or a slash and a parameter's name.
          type: string
        code: {$ref: '#/components/schemas/FieldCode'}
        detail:
          description: What was expected.
          type: string
        position:
          description: Where the fault is in a typed text, in code points from 0.
          type: integer
    FieldCode:
      type: string
      enum:
        - required
        - unknown_member
        - invalid_type
        - invalid_format
        - invalid_enum
        - too_long
        - too_short
        - too_large
        - too_small
        - too_many_items
        - pattern_mismatch
        - invalid
        - limit_reached
        - not_enabled
        - duplicate
        - invalid_characters
        - is_command

    # Sign-in
    SignIn:
      type: object
      additionalProperties: false
      required: [handle, password]
      properties:
        handle: {type: string, minLength: 1, maxLength: 256}
        password: {$ref: '#/components/schemas/Password'}
    Session:
      type: object
      additionalProperties: false
      required: [token, principal, expires_at]
      properties:
        token:
          description: >-
            Send it as `Authorization: Bearer`.
          type: string
        principal: {$ref: '#/components/schemas/Principal'}
        expires_at: {$ref: '#/components/schemas/Time'}
    StepUp:
      type: object
      additionalProperties: false
      required: [password]
      properties:
        password: {$ref: '#/components/schemas/Password'}
    NewPassword:
      type: object
      additionalProperties: false
      required: [password]
      properties:
        password: {$ref: '#/components/schemas/Password'}
    NewToken:
      type: object
      additionalProperties: false
      properties:
        name:
          description: Helps to tell your tokens apart.
          $ref: '#/components/schemas/Name'
    IssuedToken:
      type: object
      additionalProperties: false
      required: [id, principal_id, token]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        principal_id: {$ref: '#/components/schemas/Id'}
        token:
          description: >-
            Send it as `Authorization: Bearer`. Only its hash is stored.
          type: string
    Token:
      type: object
      additionalProperties: false
      required: [id, principal_id, kind, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        principal_id: {$ref: '#/components/schemas/Id'}
        kind: {type: string, enum: [token]}
        name: {$ref: '#/components/schemas/Name'}
        created_at: {$ref: '#/components/schemas/Time'}
    TokenPage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Token'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}

    # Principals
    PrincipalKind:
      type: string
      enum: [user, agent, app]
    BillingMode:
      description: With `personal`, only the holder of the credential can start the agent.
      type: string
      enum: [organization, personal]
    ToolClass:
      description: What the agent can reach. With `host`, only owners can start it.
      type: string
      enum: [chat, scoped, host]
    PrincipalSummary:
      type: object
      additionalProperties: false
      required: [id, kind, handle, display_name]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/PrincipalKind'}
        handle: {$ref: '#/components/schemas/Handle'}
        display_name: {$ref: '#/components/schemas/Name'}
    Principal:
      description: A person, an agent or an app. Only agents have the last four members.
      type: object
      additionalProperties: false
      required: [id, kind, handle, display_name, status, owner]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/PrincipalKind'}
        handle: {$ref: '#/components/schemas/Handle'}
        display_name: {$ref: '#/components/schemas/Name'}
        status: {type: string, enum: [active, disabled]}
        owner: {type: boolean}
        billing_mode: {$ref: '#/components/schemas/BillingMode'}
        credential_holder_id: {$ref: '#/components/schemas/Id'}
        tool_class: {$ref: '#/components/schemas/ToolClass'}
        voice_input: {type: boolean}
    PrincipalPage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Principal'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}
    NewUser:
      type: object
      additionalProperties: false
      required: [handle, display_name, password]
      properties:
        handle: {$ref: '#/components/schemas/Handle'}
        display_name: {$ref: '#/components/schemas/Name'}
        password: {$ref: '#/components/schemas/Password'}
        owner: {type: boolean}
    UserChange:
      description: What is left out stays as it is.
      type: object
      additionalProperties: false
      properties:
        handle: {$ref: '#/components/schemas/Handle'}
        display_name: {$ref: '#/components/schemas/Name'}
        password: {$ref: '#/components/schemas/Password'}
        owner: {type: boolean}
    NewAgent:
      description: By default `organization`, `chat` and no voice input.
      type: object
      additionalProperties: false
      required: [handle, display_name]
      properties:
        handle: {$ref: '#/components/schemas/Handle'}
        display_name: {$ref: '#/components/schemas/Name'}
        billing_mode: {$ref: '#/components/schemas/BillingMode'}
        credential_holder_id:
          description: The person who pays. Billing mode `personal` needs it.
          $ref: '#/components/schemas/Id'
        tool_class: {$ref: '#/components/schemas/ToolClass'}
        voice_input:
          description: Whether the agent understands voice messages.
          type: boolean
    AgentChange:
      description: What is left out stays as it is.
      type: object
      additionalProperties: false
      properties:
        handle: {$ref: '#/components/schemas/Handle'}
        display_name: {$ref: '#/components/schemas/Name'}
        billing_mode: {$ref: '#/components/schemas/BillingMode'}
        credential_holder_id: {$ref: '#/components/schemas/Id'}
        tool_class: {$ref: '#/components/schemas/ToolClass'}
        voice_input: {type: boolean}
    NewApp:
      type: object
      additionalProperties: false
      required: [handle, display_name]
      properties:
        handle: {$ref: '#/components/schemas/Handle'}
        display_name: {$ref: '#/components/schemas/Name'}

    # Spaces and channels
    Naming:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/Name'}
    Space:
      type: object
      additionalProperties: false
      required: [id, name, archived, version]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        name: {$ref: '#/components/schemas/Name'}
        operator_agent_id: {$ref: '#/components/schemas/Id'}
        archived: {type: boolean}
        version: {$ref: '#/components/schemas/Version'}
    SpacePage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Space'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}
    ExistingThreads:
      description: >-
        What becomes of the threads that are fixed to the former operator: they `keep` it (the default), `move` to the
        new one, or are released and have none.
      type: string
      enum: [keep, move, release]
    SpaceOperator:
      type: object
      additionalProperties: false
      properties:
        agent_id:
          description: Leave it out for no operator.
          $ref: '#/components/schemas/Id'
        existing_threads: {$ref: '#/components/schemas/ExistingThreads'}
    ChannelKind:
      description: A `text` channel has a main thread, a `forum` has only threads with titles, and a `dm` is private.
      type: string
      enum: [text, forum, dm]
    OperatorMode:
      description: >-
        Who answers in a channel: the space's operator, nobody, or its own agent.
      type: string
      enum: [inherit, none, agent]
    Channel:
      description: A `dm` has participants in place of a space and a name.
      type: object
      additionalProperties: false
      required: [id, kind, operator_mode, read_only, archived, version, settings_version]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        space_id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/ChannelKind'}
        name: {$ref: '#/components/schemas/Name'}
        main_thread_id:
          description: A forum has none.
          $ref: '#/components/schemas/Id'
        participant_ids: {type: array, items: {$ref: '#/components/schemas/Id'}}
        operator_mode: {$ref: '#/components/schemas/OperatorMode'}
        operator_agent_id:
          description: The effective operator, inherited or its own.
          $ref: '#/components/schemas/Id'
        read_only: {type: boolean}
        archived: {type: boolean}
        version: {$ref: '#/components/schemas/Version'}
        settings_version:
          description: The version of its behaviour.
          $ref: '#/components/schemas/Version'
    ChannelPage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Channel'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}
    NewChannel:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        kind:
          description: By default `text`.
          type: string
          enum: [text, forum]
    ChannelOperator:
      type: object
      additionalProperties: false
      required: [mode]
      properties:
        mode: {$ref: '#/components/schemas/OperatorMode'}
        agent_id:
          description: With mode `agent`, and only then.
          $ref: '#/components/schemas/Id'
        existing_threads: {$ref: '#/components/schemas/ExistingThreads'}
    ReadOnly:
      type: object
      additionalProperties: false
      required: [read_only]
      properties:
        read_only: {type: boolean}

    # Grants and audit
    Level:
      description: >-
        Each includes the ones before it. `write` posts and opens threads; `trigger` starts agents and runs commands.
      type: string
      enum: [read, write, trigger]
    Rights:
      description: What a principal holds. A read-only or archived channel refuses posts whatever the level.
      type: object
      additionalProperties: false
      required: [level, manage]
      properties:
        level: {$ref: '#/components/schemas/Level'}
        manage: {type: boolean}
    TargetKind:
      type: string
      enum: [instance, space, channel]
    NewGrant:
      description: For `subject_id` or for `everyone`, not both.
      type: object
      additionalProperties: false
      required: [target_kind, level]
      properties:
        subject_id: {$ref: '#/components/schemas/Id'}
        everyone:
          description: All active people, now and later.
          type: boolean
        target_kind: {$ref: '#/components/schemas/TargetKind'}
        target_id:
          description: The space or channel.
          $ref: '#/components/schemas/Id'
        level: {$ref: '#/components/schemas/Level'}
        manage: {type: boolean}
        expires_at: {$ref: '#/components/schemas/Time'}
    Grant:
      type: object
      additionalProperties: false
      required: [id, everyone, target_kind, level, manage, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        subject_id: {$ref: '#/components/schemas/Id'}
        everyone: {type: boolean}
        target_kind: {$ref: '#/components/schemas/TargetKind'}
        target_id: {$ref: '#/components/schemas/Id'}
        level: {$ref: '#/components/schemas/Level'}
        manage: {type: boolean}
        expires_at: {$ref: '#/components/schemas/Time'}
        created_at: {$ref: '#/components/schemas/Time'}
        revoked_at: {$ref: '#/components/schemas/Time'}
    GrantPage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Grant'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}
    AuditDecision:
      type: string
      enum: [allow, deny]
    AuditEntry:
      description: It holds ids, codes and numbers, never names or free text.
      type: object
      additionalProperties: false
      required: [id, occurred_at, action, resource, decision, count, details]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        occurred_at: {$ref: '#/components/schemas/Time'}
        principal_id:
          description: Absent for what Beckon did by itself, and for a sign-in with an unknown handle.
          $ref: '#/components/schemas/Id'
        action: {type: string}
        resource: {$ref: '#/components/schemas/Resource'}
        decision: {$ref: '#/components/schemas/AuditDecision'}
        reason: {type: string}
        count:
          description: How many equal refusals it stands for.
          type: integer
        details: {type: object}
        correlation_id: {$ref: '#/components/schemas/Id'}
    AuditPage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AuditEntry'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}
    Rejections:
      type: object
      additionalProperties: false
      required: [reason, count, last_message_id, last_thread_id, last_at]
      properties:
        reason: {type: string}
        count: {type: integer, format: int64}
        last_message_id: {$ref: '#/components/schemas/Id'}
        last_thread_id: {$ref: '#/components/schemas/Id'}
        last_at: {$ref: '#/components/schemas/Time'}
    RejectionList:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Rejections'}}

    # Threads and messages
    Thread:
      type: object
      additionalProperties: false
      required: [id, channel_id, kind, title, title_source, closed, created_at, version]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        channel_id: {$ref: '#/components/schemas/Id'}
        kind: {type: string, enum: [main, thread]}
        title:
          description: Empty until somebody gives it one.
          type: string
        title_source: {type: string, enum: [auto, user]}
        parent_message_id: {$ref: '#/components/schemas/Id'}
        operator_agent_id:
          description: The agent that it is fixed to. A main thread follows its channel's operator instead.
          $ref: '#/components/schemas/Id'
        closed:
          description: A new message opens it again.
          type: boolean
        created_at: {$ref: '#/components/schemas/Time'}
        version: {$ref: '#/components/schemas/Version'}
    ThreadPage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Thread'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}
    NewThread:
      type: object
      additionalProperties: false
      properties:
        parent_message_id:
          description: In a text channel, the message that it grows from.
          $ref: '#/components/schemas/Id'
        title:
          description: A thread in a forum needs one.
          $ref: '#/components/schemas/Name'
    NewDirectMessage:
      type: object
      additionalProperties: false
      required: [participant_ids]
      properties:
        participant_ids:
          description: The people besides you.
          type: array
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/Id'}
    MessageOrder:
      description: By default `oldest`.
      type: string
      enum: [oldest, newest]
    PostedKind:
      description: By default `text`. A voice message holds its transcript or a link.
      type: string
      enum: [text, voice]
    Question:
      type: object
      additionalProperties: false
      required: [content_md]
      properties:
        content_md: {type: string}
        kind: {$ref: '#/components/schemas/PostedKind'}
    Draft:
      type: object
      additionalProperties: false
      required: [content_md]
      properties:
        content_md:
          description: CommonMark, up to `message.max_content_bytes`.
          type: string
    NewMessage:
      type: object
      additionalProperties: false
      required: [content_md]
      properties:
        content_md:
          description: >-
            CommonMark, up to `message.max_content_bytes`. `@handle` mentions, except in code, quotes and link
            targets.
          type: string
        client_msg_id:
          description: Your own name for the message, unique for good. A repeat gives the first message.
          type: string
          minLength: 1
          maxLength: 128
        kind: {$ref: '#/components/schemas/PostedKind'}
        run_id:
          description: Makes an agent's message a reply in its active run.
          $ref: '#/components/schemas/Id'
    TriggerState:
      description: How far the work that a message caused has come.
      type: string
      enum: [received, queued, working, followup_delivered, done, failed, cancelled]
    Dispatch:
      description: Whether an agent answers a message, and why.
      type: object
      additionalProperties: false
      required: [outcome, step, explanation]
      properties:
        outcome: {type: string, enum: [none, reject, invoke, followup, control]}
        step:
          description: The row of the decision table that decided.
          type: string
        reason:
          description: With `reject`, the cause for programs.
          type: string
        explanation:
          description: One sentence that says why, and what would change it.
          type: string
        agent_id: {$ref: '#/components/schemas/Id'}
        run_id: {$ref: '#/components/schemas/Id'}
        thread_id:
          description: Where the run lives.
          $ref: '#/components/schemas/Id'
    Explained:
      description: A `Dispatch`, with what would make an agent answer.
      type: object
      additionalProperties: false
      required: [outcome, step, explanation]
      properties:
        outcome: {type: string, enum: [none, reject, invoke, followup, control]}
        step: {type: string}
        reason: {type: string}
        explanation: {type: string}
        agent_id: {$ref: '#/components/schemas/Id'}
        run_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        suggestions:
          description: Shortest first. Absent if an agent answers already, or if nothing would help.
          type: array
          items: {$ref: '#/components/schemas/Advice'}
    Advice:
      description: Changes that together make this agent answer you. It is always one that you can see.
      type: object
      additionalProperties: false
      required: [agent_id, changes, explanation]
      properties:
        agent_id: {$ref: '#/components/schemas/Id'}
        changes:
          type: array
          items:
            type: string
            enum:
              [mention_agent, send_as_text, wait_for_run, turn_off_require_mention, turn_off_thread_require_mention,
               turn_on_free_response, turn_on_auto_thread, turn_on_allow_mentioned_agents, grant_author_trigger,
               grant_agent_write, enable_agent]
        explanation: {type: string}
    Message:
      type: object
      additionalProperties: false
      required:
        [id, seq, thread_id, channel_id, author, origin, kind, content_md, mention_ids, created_at, version, dispatch]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        seq:
          description: That of its `message.created` event. It orders a thread.
          $ref: '#/components/schemas/Seq'
        thread_id: {$ref: '#/components/schemas/Id'}
        channel_id: {$ref: '#/components/schemas/Id'}
        author: {$ref: '#/components/schemas/PrincipalSummary'}
        origin: {type: string, enum: [human, agent, app, import, system]}
        kind:
          description: A `run` message has no text. It is the anchor of a run in its thread.
          type: string
          enum: [text, voice, run]
        content_md: {type: string}
        mention_ids: {type: array, items: {$ref: '#/components/schemas/Id'}}
        created_at: {$ref: '#/components/schemas/Time'}
        version: {$ref: '#/components/schemas/Version'}
        dispatch: {$ref: '#/components/schemas/Dispatch'}
        client_msg_id: {type: string}
        run_id: {$ref: '#/components/schemas/Id'}
        trigger_state: {$ref: '#/components/schemas/TriggerState'}
        trigger_state_reason: {type: string}
        redacted: {type: boolean}
    MessagePage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Message'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}

    # Behaviour
    BehaviorSettings:
      type: object
      additionalProperties: false
      required:
        [require_mention, thread_require_mention, free_response, auto_thread, allow_mentioned_agents,
        history_backfill_limit, prompt, skills]
      properties:
        require_mention:
          description: In the main thread, the operator answers only when it is mentioned.
          type: boolean
        thread_require_mention:
          description: In other threads, the operator answers only when it is mentioned.
          type: boolean
        free_response:
          description: The operator needs no mention in any thread, whatever the two switches above say.
          type: boolean
        auto_thread:
          description: An answer to a message of the main thread gets a thread of its own.
          type: boolean
        allow_mentioned_agents:
          description: Other agents with `write` answer as guests when they are mentioned.
          type: boolean
        history_backfill_limit:
          description: How many messages a run's context holds, up to `channel.history_backfill_limit_max`.
          type: integer
          minimum: 0
        prompt:
          description: >-
            Instructions for the operator, up to `channel.prompt_max_bytes`. An agent can repeat it, so put no secret
            here.
          type: string
        skills:
          description: References that the operator interprets, in order and each once.
          type: array
          items: {type: string}
    ChannelBehavior:
      description: The members of `BehaviorSettings`, and their version.
      type: object
      additionalProperties: false
      required:
        [require_mention, thread_require_mention, free_response, auto_thread, allow_mentioned_agents,
        history_backfill_limit, prompt, skills, settings_version]
      properties:
        require_mention: {type: boolean}
        thread_require_mention: {type: boolean}
        free_response: {type: boolean}
        auto_thread: {type: boolean}
        allow_mentioned_agents: {type: boolean}
        history_backfill_limit: {type: integer}
        prompt: {type: string}
        skills: {type: array, items: {type: string}}
        settings_version: {$ref: '#/components/schemas/Version'}
    AgentChannelConfig:
      type: object
      additionalProperties: false
      required: [channel_id, space_id, behavior]
      properties:
        channel_id: {$ref: '#/components/schemas/Id'}
        space_id: {$ref: '#/components/schemas/Id'}
        behavior: {$ref: '#/components/schemas/ChannelBehavior'}
    AgentChannelConfigList:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AgentChannelConfig'}}

    # Runs
    RunState:
      type: string
      enum: [queued, running, waiting_input, completed, failed, cancelled]
    TriggerKind:
      type: string
      enum: [message, followup, command, autocomplete]
    Run:
      type: object
      additionalProperties: false
      required:
        [id, thread_id, channel_id, agent_id, triggered_by, trigger_kind, state, reply_count, cancel_requested,
        created_at, version]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        channel_id: {$ref: '#/components/schemas/Id'}
        agent_id: {$ref: '#/components/schemas/Id'}
        triggered_by:
          description: The person who started it.
          $ref: '#/components/schemas/PrincipalSummary'
        trigger_kind: {$ref: '#/components/schemas/TriggerKind'}
        message_id: {$ref: '#/components/schemas/Id'}
        command_id: {$ref: '#/components/schemas/Id'}
        state: {$ref: '#/components/schemas/RunState'}
        state_reason:
          description: Why it failed or was cancelled.
          type: string
        reply_count: {type: integer}
        cancel_requested:
          description: The agent should stop, and finish the run as `cancelled`.
          type: boolean
        lease_expires_at: {$ref: '#/components/schemas/Time'}
        created_at: {$ref: '#/components/schemas/Time'}
        started_at: {$ref: '#/components/schemas/Time'}
        ended_at: {$ref: '#/components/schemas/Time'}
        version: {$ref: '#/components/schemas/Version'}
    RunPage:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Run'}}
        next_cursor: {$ref: '#/components/schemas/Cursor'}
    InvocationToken:
      type: object
      additionalProperties: false
      required: [invocation_token]
      properties:
        invocation_token:
          description: A JWT of type `agent-invocation+jwt`, signed with Ed25519.
          type: string
          minLength: 1
          maxLength: 8192
    RenewedToken:
      type: object
      additionalProperties: false
      required: [invocation_token, expires_at]
      properties:
        invocation_token: {type: string}
        expires_at: {$ref: '#/components/schemas/Time'}
    RunEnd:
      type: object
      additionalProperties: false
      required: [state]
      properties:
        state: {type: string, enum: [completed, failed, cancelled]}
        reason:
          description: A code for why it failed or was cancelled. Readers of the thread see it.
          type: string
          pattern: '^[a-z0-9_]{1,64}$'
    RunContext:
      description: Never the prompt, and nothing that the agent may not read.
      type: object
      additionalProperties: false
      required: [run_id, thread_context, channel_context, settings_version]
      properties:
        run_id: {$ref: '#/components/schemas/Id'}
        trigger_message: {$ref: '#/components/schemas/ContextItem'}
        trigger_command: {$ref: '#/components/schemas/TriggerCommand'}
        parent_message:
          description: The message that the thread grew from, whatever the limit.
          $ref: '#/components/schemas/ContextItem'
        thread_context:
          description: The thread's newest `history_backfill_limit` messages, oldest first, without anchors.
          type: array
          items: {$ref: '#/components/schemas/ContextItem'}
        channel_context:
          description: As many messages before the parent message.
          type: array
          items: {$ref: '#/components/schemas/ContextItem'}
        settings_version: {$ref: '#/components/schemas/Version'}
    TriggerCommand:
      description: The command that opened the run, as it was called then.
      type: object
      additionalProperties: false
      required: [name, options]
      properties:
        name: {type: string}
        options: {type: array, items: {$ref: '#/components/schemas/CommandOptionValue'}}
    ContextItem:
      type: object
      additionalProperties: false
      required: [message, role, trust]
      properties:
        message: {$ref: '#/components/schemas/Message'}
        role: {type: string, enum: [user, assistant, other]}
        trust:
          description: >-
            Whether this is the run's trigger, by someone who may start the agent, by the agent, or by anyone else.
          type: string
          enum: [trigger, authorized, self, unverified]
        pending:
          description: A follow-up that is not yet absorbed.
          type: boolean
    KeySet:
      type: object
      additionalProperties: false
      required: [issuer, keys]
      properties:
        issuer:
          description: The instance's id, which is the `iss` of every token.
          $ref: '#/components/schemas/Id'
        keys: {type: array, items: {$ref: '#/components/schemas/PublicKey'}}
    PublicKey:
      type: object
      additionalProperties: false
      required: [kty, crv, x, kid, alg, use]
      properties:
        kty: {type: string}
        crv: {type: string}
        x: {type: string}
        kid: {type: string}
        alg: {type: string}
        use: {type: string}

    # Events
    EventType:
      type: string
      enum:
        - message.created
        - message.updated
        - thread.created
        - thread.updated
        - channel.updated
        - run.state_changed
        - channel.settings_changed
        - agent.config_changed
        - agent.invocation
        - agent.followup
        - run.cancel_requested
        - command.changed
        - command.invoked
        - command.autocomplete_requested
        - run.progress
    EventBatch:
      type: object
      additionalProperties: false
      required: [events, next_cursor, head_seq]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        next_cursor:
          description: What to acknowledge or to go on from. It also passes events that were not for you.
          $ref: '#/components/schemas/Seq'
        head_seq:
          description: The newest position of the log.
          $ref: '#/components/schemas/Seq'
    Event:
      description: Something that happened. Its `type` decides the schema of its `payload`.
      type: object
      additionalProperties: false
      required: [id, type, occurred_at, scope, resource, payload]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        seq:
          description: Absent on events that are not stored.
          $ref: '#/components/schemas/Seq'
        type: {$ref: '#/components/schemas/EventType'}
        occurred_at: {$ref: '#/components/schemas/Time'}
        actor: {$ref: '#/components/schemas/Actor'}
        scope: {$ref: '#/components/schemas/Scope'}
        resource: {$ref: '#/components/schemas/Resource'}
        audience:
          description: Present on an event that only you get.
          type: string
          enum: [self]
        payload: {type: object}
        correlation_id:
          description: The request that caused it.
          $ref: '#/components/schemas/Id'
        invocation_token:
          description: Only for consumers. It is signed anew for each delivery.
          type: string
        redelivered: {type: boolean}
      dependentSchemas:
        payload:
          allOf:
            - if: {properties: {type: {enum: [message.created, message.updated]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/MessagePayload'}}}
            - if: {properties: {type: {enum: [thread.created, thread.updated]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/ThreadPayload'}}}
            - if: {properties: {type: {enum: [channel.updated]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/ChannelPayload'}}}
            - if: {properties: {type: {enum: [run.state_changed]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/RunPayload'}}}
            - if: {properties: {type: {enum: [channel.settings_changed, agent.config_changed]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/SettingsPayload'}}}
            - if: {properties: {type: {enum: [agent.invocation]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/InvocationPayload'}}}
            - if: {properties: {type: {enum: [agent.followup]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/FollowupPayload'}}}
            - if: {properties: {type: {enum: [run.cancel_requested]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/CancelPayload'}}}
            - if: {properties: {type: {enum: [command.changed]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/CommandChangedPayload'}}}
            - if: {properties: {type: {enum: [command.invoked]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/CommandInvokedPayload'}}}
            - if: {properties: {type: {enum: [command.autocomplete_requested]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/AutocompletePayload'}}}
            - if: {properties: {type: {enum: [run.progress]}}}
              then: {properties: {payload: {$ref: '#/components/schemas/ProgressPayload'}}}
    Actor:
      type: object
      additionalProperties: false
      required: [id, kind]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/PrincipalKind'}
    Scope:
      type: object
      additionalProperties: false
      properties:
        space_id: {$ref: '#/components/schemas/Id'}
        channel_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
    ResourceKind:
      type: string
      enum: [instance, principal, token, grant, space, channel, thread, message, run, command]
    Resource:
      type: object
      additionalProperties: false
      required: [kind]
      properties:
        kind: {$ref: '#/components/schemas/ResourceKind'}
        id:
          description: Absent for the instance, and for what was refused before it existed.
          $ref: '#/components/schemas/Id'
        version: {$ref: '#/components/schemas/Version'}
    MessagePayload:
      type: object
      additionalProperties: false
      required: [message]
      properties:
        message: {$ref: '#/components/schemas/Message'}
    ThreadPayload:
      type: object
      additionalProperties: false
      required: [thread]
      properties:
        thread: {$ref: '#/components/schemas/Thread'}
    ChannelPayload:
      type: object
      additionalProperties: false
      required: [channel]
      properties:
        channel: {$ref: '#/components/schemas/Channel'}
    RunPayload:
      type: object
      additionalProperties: false
      required: [run]
      properties:
        run: {$ref: '#/components/schemas/Run'}
    SettingsPayload:
      description: Read the behaviour again to learn what changed.
      type: object
      additionalProperties: false
      required: [channel_id, settings_version]
      properties:
        channel_id: {$ref: '#/components/schemas/Id'}
        settings_version: {$ref: '#/components/schemas/Version'}
    InvocationPayload:
      description: >-
        Work for an agent: verify the token, then start the run with it.
      type: object
      additionalProperties: false
      required: [run_id, thread_id, channel_id, space_id, trigger_kind, triggered_by, billing_mode, settings_version]
      properties:
        run_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        channel_id: {$ref: '#/components/schemas/Id'}
        space_id: {$ref: '#/components/schemas/Id'}
        trigger_kind: {$ref: '#/components/schemas/TriggerKind'}
        triggered_by: {$ref: '#/components/schemas/PrincipalSummary'}
        billing_mode: {$ref: '#/components/schemas/BillingMode'}
        settings_version: {$ref: '#/components/schemas/Version'}
        message_id: {$ref: '#/components/schemas/Id'}
        command_invocation_id:
          description: This and the next three are there exactly for a command.
          $ref: '#/components/schemas/Id'
        command_id: {$ref: '#/components/schemas/Id'}
        command_name: {type: string}
        options: {type: array, items: {$ref: '#/components/schemas/CommandOptionValue'}}
    FollowupPayload:
      description: A further message for an active run.
      type: object
      additionalProperties: false
      required: [run_id, thread_id, message_id]
      properties:
        run_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        message_id: {$ref: '#/components/schemas/Id'}
    CancelPayload:
      description: The agent should stop, and finish the run as `cancelled`.
      type: object
      additionalProperties: false
      required: [run_id, thread_id, reason]
      properties:
        run_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        reason: {type: string}
    ProgressPayload:
      description: An agent's answer so far. It goes to sockets only and is not stored.
      type: object
      additionalProperties: false
      required: [run_id, thread_id, content_md]
      properties:
        run_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        content_md: {type: string}
    Ack:
      type: object
      additionalProperties: false
      required: [seq]
      properties:
        seq: {$ref: '#/components/schemas/Seq'}

    # The WebSocket at /api/v1/gateway: each frame is {"op": ..., "d": ...}
    ClientFrame:
      description: >-
        What a client sends: `identify` first, within 10 seconds, then `ack`.
      type: object
      additionalProperties: false
      required: [op, d]
      properties:
        op: {type: string, enum: [identify, ack]}
        d: {type: object}
      dependentSchemas:
        op:
          allOf:
            - if: {properties: {op: {const: identify}}}
              then: {properties: {d: {$ref: '#/components/schemas/Identify'}}}
            - if: {properties: {op: {const: ack}}}
              then: {properties: {d: {$ref: '#/components/schemas/Ack'}}}
    ServerFrame:
      description: >-
        What the server sends: `ready` once, then `dispatch` for each event, and `error` for what it refuses.
      type: object
      additionalProperties: false
      required: [op, d]
      properties:
        op: {type: string, enum: [ready, dispatch, error]}
        d: {type: object}
      dependentSchemas:
        op:
          allOf:
            - if: {properties: {op: {const: ready}}}
              then: {properties: {d: {$ref: '#/components/schemas/Ready'}}}
            - if: {properties: {op: {const: dispatch}}}
              then: {properties: {d: {$ref: '#/components/schemas/Event'}}}
            - if: {properties: {op: {const: error}}}
              then: {properties: {d: {$ref: '#/components/schemas/Problem'}}}
    Identify:
      type: object
      additionalProperties: false
      required: [token]
      properties:
        token: {type: string, minLength: 1, maxLength: 1024}
        consumer:
          description: For agents. The socket delivers from this consumer's cursor, with invocation tokens.
          $ref: '#/components/schemas/ConsumerName'
        after:
          description: The position to go on from, by default the head of the log. A consumer takes it as an ack.
          $ref: '#/components/schemas/Seq'
        types:
          description: Only events of these types.
          type: array
          items: {$ref: '#/components/schemas/EventType'}
    Ready:
      type: object
      additionalProperties: false
      required: [principal, head_seq]
      properties:
        principal: {$ref: '#/components/schemas/PrincipalSummary'}
        head_seq: {$ref: '#/components/schemas/Seq'}

    # Decisions
    ForeignId:
      description: An id of your own. `1` and `"1"` are the same id, and each comes back as it was sent.
      type: [string, integer]
      minLength: 1
    DecisionRequest:
      description: Either `message` or `command`.
      type: object
      additionalProperties: false
      properties:
        message: {$ref: '#/components/schemas/MessageFacts'}
        command: {$ref: '#/components/schemas/CommandFacts'}
        verdict: {$ref: '#/components/schemas/Verdict'}
    MessageFacts:
      type: object
      additionalProperties: false
      required: [message_id, thread_id, channel_id, channel_kind, thread_kind, origin, author_has_trigger]
      properties:
        message_id: {$ref: '#/components/schemas/ForeignId'}
        thread_id: {$ref: '#/components/schemas/ForeignId'}
        channel_id: {$ref: '#/components/schemas/ForeignId'}
        channel_kind: {$ref: '#/components/schemas/ChannelKind'}
        thread_kind: {type: string, enum: [main, thread]}
        origin: {type: string, enum: [human, agent, app, import, system]}
        author_has_trigger: {type: boolean}
        channel_operator: {$ref: '#/components/schemas/AgentFacts'}
        thread_operator: {$ref: '#/components/schemas/AgentFacts'}
        switches: {$ref: '#/components/schemas/SwitchFacts'}
        mentioned: {type: array, items: {$ref: '#/components/schemas/AgentFacts'}}
        active_run: {$ref: '#/components/schemas/ActiveRunFacts'}
        voice: {type: boolean, default: false}
        voice_mode: {type: string, enum: ['off', agent, service], default: agent}
    CommandFacts:
      type: object
      additionalProperties: false
      required: [command_id, thread_id, owner, control]
      properties:
        command_id: {$ref: '#/components/schemas/ForeignId'}
        thread_id: {$ref: '#/components/schemas/ForeignId'}
        owner: {$ref: '#/components/schemas/AgentFacts'}
        control: {type: boolean}
        active_run: {$ref: '#/components/schemas/ActiveRunFacts'}
    AgentFacts:
      type: object
      additionalProperties: false
      required: [id, active, billing_mode, write_on_channel, voice_input]
      properties:
        id: {$ref: '#/components/schemas/ForeignId'}
        active: {type: boolean}
        billing_mode: {$ref: '#/components/schemas/BillingMode'}
        write_on_channel: {type: boolean}
        voice_input: {type: boolean}
    ActiveRunFacts:
      type: object
      additionalProperties: false
      required: [run_id, agent_id]
      properties:
        run_id: {$ref: '#/components/schemas/ForeignId'}
        agent_id: {$ref: '#/components/schemas/ForeignId'}
    SwitchFacts:
      type: object
      additionalProperties: false
      properties:
        require_mention: {type: boolean, default: true}
        thread_require_mention: {type: boolean, default: false}
        free_response: {type: boolean, default: false}
        auto_thread: {type: boolean, default: true}
        allow_mentioned_agents: {type: boolean, default: false}
    Verdict:
      description: The result of the check that you ran. A denial needs a reason.
      type: object
      additionalProperties: false
      required: [allowed]
      properties:
        allowed: {type: boolean}
        reason: {type: string}
    DecisionAnswer:
      type: object
      additionalProperties: false
      required: [outcome, step, explanation]
      properties:
        outcome: {type: string, enum: [none, reject, invoke, followup, control]}
        step: {type: string, enum: [origin, direct_message, mentions, trigger_right, voice, active_run, invoke_check, command]}
        reason: {type: string}
        check: {type: string, enum: [invoke, followup]}
        agent_id: {$ref: '#/components/schemas/ForeignId'}
        run_id: {$ref: '#/components/schemas/ForeignId'}
        guest: {type: boolean}
        mentioned: {type: boolean}
        transcript: {type: string, enum: [agent, service]}
        new_thread: {$ref: '#/components/schemas/DecidedThread'}
        settlement: {$ref: '#/components/schemas/Settlement'}
        explanation: {type: string}
    DecidedThread:
      description: The thread to open for the run.
      type: object
      additionalProperties: false
      required: [channel_id, parent_message_id]
      properties:
        channel_id: {$ref: '#/components/schemas/ForeignId'}
        parent_message_id: {$ref: '#/components/schemas/ForeignId'}
        operator_agent_id: {$ref: '#/components/schemas/ForeignId'}
    Settlement:
      type: object
      additionalProperties: false
      required: [accepted]
      properties:
        accepted: {type: boolean}
        state: {type: string, enum: [received, failed]}
        reason: {type: string}

    # Commands
    OptionType:
      description: A `text` is a `string` with line feeds and tabs. Values of a `file` are `not_enabled`.
      type: string
      enum: [string, text, integer, boolean, choice, user, file]
    RequiredLevel:
      description: What a person needs. An agent's command always needs `trigger` too.
      type: string
      enum: [write, trigger]
    CommandChoice:
      type: object
      additionalProperties: false
      required: [name, value]
      properties:
        name:
          description: What people see and may type.
          type: string
        value:
          description: What the owner gets.
          type: string
    CommandChoices:
      type: object
      additionalProperties: false
      required: [choices]
      properties:
        choices: {type: array, items: {$ref: '#/components/schemas/CommandChoice'}}
    CommandOption:
      type: object
      additionalProperties: false
      required: [name, description, type]
      properties:
        name:
          description: 1 to 32 of `a-z 0-9 _ -`, starting with a letter or digit.
          type: string
        description: {type: string}
        type: {$ref: '#/components/schemas/OptionType'}
        required: {type: boolean}
        choices:
          description: For `string`, `integer` and `choice`. They bind only a `choice` without `autocomplete`.
          type: array
          items: {$ref: '#/components/schemas/CommandChoice'}
        autocomplete:
          description: Whether the owner suggests values. For the same types.
          type: boolean
    CommandDefinition:
      description: By default for the instance, without options, for `trigger`, and a model command.
      type: object
      additionalProperties: false
      required: [name, description]
      properties:
        name:
          description: 1 to 32 of `a-z 0-9 _ -`, starting with a letter or digit.
          type: string
        description:
          description: One line of up to `command.description_max_chars`.
          type: string
        scope_kind: {$ref: '#/components/schemas/TargetKind'}
        scope_id:
          description: The space or channel.
          $ref: '#/components/schemas/Id'
        options: {type: array, items: {$ref: '#/components/schemas/CommandOption'}}
        required_level: {$ref: '#/components/schemas/RequiredLevel'}
        control:
          description: Whether it goes to its owner at once, instead of opening a run.
          type: boolean
    CommandDefinitions:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/CommandDefinition'}}
    Command:
      description: The members of `CommandDefinition`, with an id, an owner and a version.
      type: object
      additionalProperties: false
      required: [id, owner_principal_id, name, description, scope_kind, options, required_level, control, version]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        owner_principal_id: {$ref: '#/components/schemas/Id'}
        name: {type: string}
        description: {type: string}
        scope_kind: {$ref: '#/components/schemas/TargetKind'}
        scope_id: {$ref: '#/components/schemas/Id'}
        options: {type: array, items: {$ref: '#/components/schemas/CommandOption'}}
        required_level: {$ref: '#/components/schemas/RequiredLevel'}
        control: {type: boolean}
        version: {$ref: '#/components/schemas/Version'}
    CommandList:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Command'}}
    CommandOptionValue:
      type: object
      additionalProperties: false
      required: [name, value]
      properties:
        name: {type: string}
        value:
          description: In its type's canonical form, such as `-3`, `true`, a choice's value or a person's id.
          type: string
    CommandInvoke:
      type: object
      additionalProperties: false
      properties:
        thread_id:
          description: By default the main thread. A forum needs one, and so does a model command where `auto_thread` is on.
          $ref: '#/components/schemas/Id'
        options: {type: array, items: {$ref: '#/components/schemas/CommandOptionValue'}}
    CommandInvocation:
      type: object
      additionalProperties: false
      required: [invocation_id, command_id, channel_id, thread_id, accepted]
      properties:
        invocation_id:
          description: Appears in the owner's event too.
          $ref: '#/components/schemas/Id'
        command_id: {$ref: '#/components/schemas/Id'}
        channel_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        run_id:
          description: The run that a model command opened.
          $ref: '#/components/schemas/Id'
        accepted:
          description: Always true, since a refusal is an error.
          type: boolean
    AutocompleteQuestion:
      type: object
      additionalProperties: false
      required: [option, value]
      properties:
        option:
          description: The name of an option with `autocomplete`.
          type: string
        value:
          description: What the person has typed for it so far.
          type: string
        thread_id: {$ref: '#/components/schemas/Id'}
        options:
          description: The values of other options so far.
          type: array
          items: {$ref: '#/components/schemas/CommandOptionValue'}
    CommandLine:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text:
          description: Such as `/escalate 42 priority:high`, up to `message.max_content_bytes`.
          type: string
        thread_id:
          description: By default the main thread. A forum needs one, and so does a model command where `auto_thread` is on.
          $ref: '#/components/schemas/Id'
    CommandLineResult:
      type: object
      additionalProperties: false
      required: [command_name]
      properties:
        command_name: {type: string}
        invocation:
          description: For a registered command.
          $ref: '#/components/schemas/CommandInvocation'
        run:
          description: For `/stop`, and for `/status` the thread's active run.
          $ref: '#/components/schemas/Run'
        thread:
          description: For `/title` and `/close`, and for `/status` while nothing runs.
          $ref: '#/components/schemas/Thread'
    CommandLineCursor:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text: {type: string}
        cursor:
          description: In code points from 0. By default the end of the text.
          type: integer
          minimum: 0
        thread_id: {$ref: '#/components/schemas/Id'}
    CommandSuggestion:
      type: object
      additionalProperties: false
      required: [text, description]
      properties:
        text:
          description: Replaces the line from `start` to the cursor.
          type: string
        description: {type: string}
    CommandSuggestions:
      type: object
      additionalProperties: false
      required: [start, items]
      properties:
        start:
          description: In code points from 0.
          type: integer
        items:
          description: At most `command.autocomplete_max_choices`.
          type: array
          items: {$ref: '#/components/schemas/CommandSuggestion'}
        command_id:
          description: With `autocomplete`, the command whose owner knows more values.
          $ref: '#/components/schemas/Id'
        autocomplete:
          description: The body to send to that command's `autocomplete`.
          $ref: '#/components/schemas/AutocompleteQuestion'
    CommandChangedPayload:
      type: object
      additionalProperties: false
      required: [command, change]
      properties:
        command: {$ref: '#/components/schemas/Command'}
        change: {type: string, enum: [registered, updated, removed]}
    CommandInvokedPayload:
      description: A control command for an agent. Verify the token, and keep it away from any model.
      type: object
      additionalProperties: false
      required: [invocation_id, command_id, command_name, control, channel_id, thread_id, invoked_by, options]
      properties:
        invocation_id:
          description: The same when it is delivered again.
          $ref: '#/components/schemas/Id'
        command_id: {$ref: '#/components/schemas/Id'}
        command_name: {type: string}
        control: {type: boolean}
        channel_id: {$ref: '#/components/schemas/Id'}
        thread_id: {$ref: '#/components/schemas/Id'}
        run_id:
          description: Your run that was active in the thread, if one was.
          $ref: '#/components/schemas/Id'
        invoked_by: {$ref: '#/components/schemas/PrincipalSummary'}
        options: {type: array, items: {$ref: '#/components/schemas/CommandOptionValue'}}
    AutocompletePayload:
      description: A person waits for values. It is not stored in the log, and comes with a token.
      type: object
      additionalProperties: false
      required: [request_id, command_id, channel_id, option, value, options]
      properties:
        request_id: {$ref: '#/components/schemas/Id'}
        command_id: {$ref: '#/components/schemas/Id'}
        channel_id: {$ref: '#/components/schemas/Id'}
        option: {type: string}
        value: {type: string}
        options: {type: array, items: {$ref: '#/components/schemas/CommandOptionValue'}}

    # Operations
    Health:
      type: object
      additionalProperties: false
      required: [status]
      properties:
        status: {type: string, enum: [ok]}
