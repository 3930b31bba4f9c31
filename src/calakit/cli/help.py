"""Help that names arguments plainly. Newer typers would write `{PATH...}...` and `<list[str]>`."""

from typing import Any

from typer.core import TyperCommand


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


class PlainCommand(TyperCommand):
    def get_short_help_str(self, limit: int = 0) -> str:
        """Its first sentence, which is wrapped where typer would cut it short."""
        return super().get_short_help_str(limit=200)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments: list[Any] = [each for each in self.get_params(ctx) if _is_argument(each)]
        return ["[OPTIONS]", *(a.metavar if a.required else f"[{a.metavar}]" for a in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                if _is_argument(parameter):
                    sections["Arguments"].append((str(parameter.metavar), record[1]))
                else:
                    sections["Options"].append(record)
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)
