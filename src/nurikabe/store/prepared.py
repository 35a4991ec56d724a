"""Statements that SQLAlchemy compiles once, and the driver then runs by itself.

They are for a save, the menu and the leaderboards: SQLAlchemy takes three times as long to run
such a statement as SQLite does.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any, TypeAlias

from sqlalchemy import Connection, Dialect, Insert, Select, Update, exc

Values = Mapping[str, Any]
_Statement: TypeAlias = "Select[*tuple[Any, ...]] | Insert | Update"
_Conversions = list[tuple[Any, Callable[[Any], Any]]]


class Prepared:
    """An INSERT or UPDATE sets the columns that its first use names."""

    def __init__(self, statement: _Statement) -> None:
        self._statement = statement
        self._compiled: dict[str, _Compiled] = {}

    def rows(self, connection: Connection, values: Values) -> list[Any]:
        """Each is a sequence."""
        return self._for(connection, values).run(connection, [values])

    def mappings(self, connection: Connection, values: Values) -> list[dict[str, Any]]:
        compiled = self._for(connection, values)
        rows = compiled.run(connection, [values])
        return [dict(zip(compiled.columns, row, strict=True)) for row in rows]

    def write(self, connection: Connection, *each: Values) -> None:
        self._for(connection, each[0]).run(connection, each)

    def _for(self, connection: Connection, values: Values) -> _Compiled:
        dialect = connection.dialect
        if dialect.name not in self._compiled:
            self._compiled[dialect.name] = _Compiled(self._statement, dialect, list(values))
        return self._compiled[dialect.name]


class _Compiled:
    def __init__(self, statement: _Statement, dialect: Dialect, keys: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=keys)
        selected = list(statement.selected_columns) if isinstance(statement, Select) else []
        self.columns = [str(column.key) for column in selected]
        self._sql = str(compiled)
        self._order = compiled.positiontup
        self._constants = {
            name: value for name, value in compiled.params.items() if name not in keys
        }
        self._to_driver: _Conversions = [
            (name, convert)
            for bound, name in compiled.bind_names.items()
            if (convert := bound.type.dialect_impl(dialect).bind_processor(dialect))
        ]
        self._from_driver: _Conversions = [
            (place, convert)
            for place, column in enumerate(selected)
            if (convert := column.type.dialect_impl(dialect).result_processor(dialect, None))
        ]

    def run(self, connection: Connection, each: Sequence[Values]) -> list[Any]:
        driver_error = connection.dialect.loaded_dbapi.Error
        try:
            with closing(connection.connection.cursor()) as cursor:
                if len(each) > 1:
                    cursor.executemany(self._sql, [self._bound(values) for values in each])
                else:
                    cursor.execute(self._sql, self._bound(each[0]))
                rows = cursor.fetchall() if self.columns else []
        except driver_error as error:
            raise exc.DBAPIError.instance(self._sql, None, error, driver_error) from error
        if self._from_driver:
            return [_converted(list(row), self._from_driver) for row in rows]
        return list(rows)

    def _bound(self, values: Values) -> Any:
        named = _converted({**self._constants, **values}, self._to_driver)
        return named if self._order is None else [named[name] for name in self._order]


def _converted(values: Any, conversions: _Conversions) -> Any:
    for key, convert in conversions:
        values[key] = convert(values[key])
    return values
