"""The source keeps to the table of modules in docs/architecture.md."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class Modules(unittest.TestCase):
    def test_each_includes_only_those_above_it(self) -> None:
        table = (ROOT / "docs/architecture.md").read_text()
        order = re.findall(r"^\| `(\w+)` \|", table, re.MULTILINE)
        self.assertCountEqual(order, [p.name for p in (ROOT / "src").iterdir() if p.is_dir()])
        for path in [*ROOT.glob("src/*/*.[ch]"), *ROOT.glob("include/dedale/*/*.h")]:
            module, text = path.parent.name, path.read_text()
            included = set(re.findall(r'#include "dedale/(\w+)/', text))
            self.assertLessEqual(included, set(order[:order.index(module) + 1]), path)
            self.assertNotIn('#include "../', text, path)
            self.assertFalse(module == "bsp" and "level" in included, path)
            self.assertFalse(module != "gtk" and re.search("<g[td]k/", text), path)


if __name__ == "__main__":
    unittest.main()
