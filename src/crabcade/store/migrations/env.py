"""Alembic's entry point. `crabcade.store.migrate` lends it a connection in a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
