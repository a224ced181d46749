//! Connects to the database, and brings its schema up to date.

use anyhow::{Context, ensure};
use tokio_postgres::types::FromSqlOwned;

use super::{import::COPIED_TABLES, pool::Pool, pooled_connection::PooledConnection};
use crate::{
    store::schema::{self, Migrations, OpenMode},
    time::Timeouts,
};

/// `schema_version` holds the version of the last one that has run.
const MIGRATIONS: Migrations =
    [include_str!("schema-1.sql"), include_str!("schema-4.sql"), include_str!("schema-8.sql")];

pub const SELECT_SCHEMA_VERSION: &str = "SELECT coalesce(max(version), 0) FROM schema_version";

const OTHER_TABLES: [&str; 6] =
    ["audiences", "health", "nodes", "presence", "schema_version", "tournament_presence"];

impl Pool {
    pub async fn open(url: &str, mode: OpenMode, timeouts: Timeouts) -> anyhow::Result<Self> {
        let pool = Self::connect(url, timeouts).await?;
        if mode == OpenMode::RequireCurrent {
            schema::require_current(schema_version(&mut pool.checkout().await?).await?)?;
            return Ok(pool);
        }
        // Nodes that start together take turns, and all but the first find nothing to do.
        let mut connection = pool.begin(Some("schema")).await?;
        let encoding: String = value_of(&mut connection, "SHOW server_encoding").await?;
        // `SQL_ASCII` keeps whatever bytes it is given.
        ensure!(
            matches!(encoding.as_str(), "UTF8" | "SQL_ASCII"),
            "its encoding is {encoding}, but names need UTF8; create it with `createdb --encoding UTF8 --template template0`"
        );
        migrate(&mut connection).await?;
        hide_from_data_api(&mut connection).await?;
        connection.commit().await?;
        Ok(pool)
    }
}

async fn migrate(connection: &mut PooledConnection) -> anyhow::Result<()> {
    let found = schema_version(connection).await?;
    if found == schema::CURRENT_VERSION {
        return Ok(());
    }
    let may_create = "SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)";
    ensure!(
        value_of::<bool>(connection, may_create).await?,
        "this user may not create tables in it; make the user its owner, or run `GRANT CREATE ON SCHEMA public TO USER`"
    );
    connection.query("CREATE TABLE IF NOT EXISTS schema_version (version integer NOT NULL)", &[]).await?;
    for (version, migration) in schema::pending(MIGRATIONS, found) {
        connection.without_timeout().await?.batch_execute(migration).await?;
        connection.query("INSERT INTO schema_version VALUES ($1)", &[&version]).await?;
    }
    Ok(())
}

async fn schema_version(connection: &mut PooledConnection) -> anyhow::Result<i32> {
    let is_served = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version')";
    if !value_of::<bool>(connection, is_served).await? {
        return Ok(0);
    }
    let found: i32 = value_of(connection, SELECT_SCHEMA_VERSION).await?;
    schema::require_known(found)?;
    Ok(found)
}

/// Supabase grants every new table to the two roles as which its HTTP API serves the public.
async fn hide_from_data_api(connection: &mut PooledConnection) -> anyhow::Result<()> {
    let find = "SELECT string_agg(rolname, ', ') FROM pg_roles
                WHERE rolname IN ('anon', 'authenticated') AND rolname <> current_user";
    if let Some(roles) = value_of::<Option<String>>(connection, find).await? {
        let tables = Vec::from_iter(COPIED_TABLES.map(|(table, _)| table).into_iter().chain(OTHER_TABLES));
        connection.query(&format!("REVOKE ALL ON {} FROM {roles}", tables.join(", ")), &[]).await?;
    }
    Ok(())
}

async fn value_of<T: FromSqlOwned>(connection: &mut PooledConnection, sql: &str) -> anyhow::Result<T> {
    Ok(connection.query(sql, &[]).await?.first().context("a query gave no row")?.try_get(0)?)
}
