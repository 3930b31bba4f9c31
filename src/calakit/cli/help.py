"""The class of every command: it drops no option in silence, and its help names arguments plainly.

Newer typers would write `{PATH...}...` and `<list[str]>`.
"""

from copy import copy
from typing import Any

from typer.core import TyperCommand

from calakit.cli.terminal import refuse
from calakit.support.english import listing, quoted


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


class PlainCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse an option that takes one value and is given several. typer keeps only the last."""
        typed = args.copy()
        rest = super().parse_args(ctx, args)
        parser = self.make_parser(ctx)
        parameters: list[Any] = self.get_params(ctx)
        single = [p for p in parameters if not (_is_argument(p) or p.is_flag or p.multiple)]
        for option in map(copy, single):
            option.multiple = True  # so that this second reading collects every value
            option.add_to_parser(parser, ctx)
        given = parser.parse_args(typed)[0]
        for option in single:
            if len(values := list(dict.fromkeys(given.get(option.name, ())))) > 1:
                message = f"{option.opts[0]} can be given only once"
                refuse(message, f"choose {listing(map(quoted, values), 'or')}")
        return rest

    def get_short_help_str(self, limit: int = 0) -> str:
        """Return the command's whole first sentence, which typer would cut short."""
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
