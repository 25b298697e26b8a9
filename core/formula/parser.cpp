// Recursive descent. One pass gives both the steps and the TeX, and knows where a slip is.

#include "core/formula/formula.h"
#include "core/formula/tokens.h"
#include "core/limits.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace lab {
namespace {

using Op = Formula::Op;

struct Function {
    std::string_view name;
    Op op;
    std::size_t arguments;
    const char* tex;
};

constexpr std::array<Function, 17> functions{
    {{"abs", Op::Abs, 1, R"(\left|{0}\right|)"},
     {"sqrt", Op::Sqrt, 1, R"(\sqrt{{{0}}})"},
     {"exp", Op::Exp, 1, R"(\exp\left({0}\right))"},
     {"log", Op::Log, 1, R"(\log\left({0}\right))"},
     {"ln", Op::Log, 1, R"(\ln\left({0}\right))"},
     {"log10", Op::Log10, 1, R"(\log_{{10}}\left({0}\right))"},
     {"sign", Op::Sign, 1, R"(\operatorname{{sign}}\left({0}\right))"},
     {"sin", Op::Sin, 1, R"(\sin\left({0}\right))"},
     {"cos", Op::Cos, 1, R"(\cos\left({0}\right))"},
     {"atan", Op::Atan, 1, R"(\arctan\left({0}\right))"},
     {"arctan", Op::Atan, 1, R"(\arctan\left({0}\right))"},
     {"sinh", Op::Sinh, 1, R"(\sinh\left({0}\right))"},
     {"cosh", Op::Cosh, 1, R"(\cosh\left({0}\right))"},
     {"tanh", Op::Tanh, 1, R"(\tanh\left({0}\right))"},
     {"min", Op::Min, 2, R"(\min\left({0},\,{1}\right))"},
     {"max", Op::Max, 2, R"(\max\left({0},\,{1}\right))"},
     {"if", Op::If, 3, R"(\left({1}\text{{ if }}{0}\text{{, else }}{2}\right))"}}};

/// A parsed part: its step, and its TeX with and without any brackets typed around it.
struct Node {
    int step = 0;
    std::string tex;
    std::string bare = tex;
};

class Parser {
public:
    explicit Parser(std::string_view text) : tokens(tokensOf(text)) {}

    Formula parse() {
        formula.tex = comparison().bare;
        if (next().kind != Token::End) {
            refuse();
        }
        return formula;
    }

private:
    const Token& next() const { return tokens[at]; }

    bool take(std::string_view symbol) {
        const bool found = next().kind == Token::Symbol && next().text == symbol;
        at += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void refuse(const std::string& wanted = "") const {
        const std::string& text = next().text;
        if (text == ",") {
            refuseAt(next().position,
                     "a comma only separates a function's arguments; write 0.5 with a point");
        }
        if (text == "=") {
            refuseAt(next().position,
                     "“=” has no place here; type only the right-hand side, such as r^2");
        }
        const std::string found = text.empty() ? "it ends" : "“" + text + "” stands";
        refuseAt(next().position, wanted.empty()
                                      ? found + " where an operator or the end is due"
                                      : fmt::format("{} where {} is due", found, wanted));
    }

    void expect(const std::string& symbol) {
        if (!take(symbol)) {
            refuse("“" + symbol + "”");
        }
    }

    Node add(Formula::Step step, const std::string& tex) {
        formula.steps.push_back(step);
        return {static_cast<int>(formula.steps.size()) - 1, tex};
    }

    Node comparison() {
        Node left = sum();
        for (const std::string symbol : {"<", ">", "<=", ">="}) {
            if (take(symbol)) {
                const Node right = sum();
                const bool less = symbol[0] == '<';
                const bool strict = symbol.size() == 1;
                return add({strict ? Op::Less : Op::AtMost, (less ? left : right).step,
                            (less ? right : left).step},
                           left.tex + (strict ? symbol : (less ? R"(\le )" : R"(\ge )")) +
                               right.tex);
            }
        }
        return left;
    }

    Node sum() {
        Node left = product();
        while (next().text == "+" || next().text == "-") {
            const std::string sign = tokens[at++].text;
            const Node right = product();
            left = add({sign == "+" ? Op::Add : Op::Subtract, left.step, right.step},
                       left.tex + sign + right.tex);
        }
        return left;
    }

    /// Whether a factor follows with no sign, as in 2r. Between bars, a bar closes them.
    bool adjoins() const {
        return next().kind == Token::Name || next().text == "(" || (next().text == "|" && !inBars);
    }

    Node product() {
        Node left = signedPower();
        while (true) {
            if (take("/")) {
                const Node right = signedPower();
                if (adjoins()) {
                    refuseAt(next().position,
                             "this may belong above or below the line; add * or brackets");
                }
                left = add({Op::Divide, left.step, right.step},
                           fmt::format(R"(\frac{{{}}}{{{}}})", left.bare, right.bare));
            } else if (adjoins() || take("*")) {
                const bool plain = adjoins();
                const Node right = signedPower();
                left = add({Op::Multiply, left.step, right.step},
                           left.tex + (plain ? R"(\,)" : R"(\cdot )") + right.tex);
            } else {
                return left;
            }
        }
    }

    Node signedPower() {
        if (++depth > limits::formulaDepth) {
            refuseAt(next().position,
                     fmt::format("it nests more than {} deep", limits::formulaDepth));
        }
        Node node;
        if (take("-")) {
            node = signedPower();
            node = add({Op::Negate, node.step}, "{-" + node.tex + "}");
        } else if (take("+")) {
            node = signedPower();
        } else if (node = atom(); take("^")) {
            const Node exponent = signedPower();
            node = add({Op::Power, node.step, exponent.step},
                       fmt::format("{{{}}}^{{{}}}", node.tex, exponent.bare));
        }
        --depth;
        return node;
    }

    Node enclosed(bool bars) {
        const bool outer = std::exchange(inBars, bars);
        Node inner = comparison();
        inBars = outer;
        return inner;
    }

    Node atom() {
        if (take("(")) {
            const Node inner = enclosed(false);
            expect(")");
            return {inner.step, R"(\left()" + inner.bare + R"(\right))", inner.bare};
        }
        if (take("|")) {
            const Node inner = enclosed(true);
            expect("|");
            return add({Op::Abs, inner.step}, R"(\left|)" + inner.bare + R"(\right|)");
        }
        if (next().kind == Token::Name) {
            return named(tokens[at++]);
        }
        if (next().kind != Token::Number) {
            refuse("a number, r or a function");
        }

        const Token& token = tokens[at++];
        const std::optional<double> number = parseNumber(token.text);
        if (!number) {
            refuseAt(token.position, "“" + token.text + "” is not a number within range");
        }
        const std::size_t e = token.text.find('e');
        return add({.number = *number},
                   e == std::string::npos
                       ? token.text
                       : fmt::format(R"({}{{\times}}10^{{{}}})", token.text.substr(0, e),
                                     token.text.substr(e + 1)));
    }

    Node named(const Token& name) {
        if (name.text == "r") {
            return add({Op::Variable}, "r");
        }
        for (const auto& [word, value, tex] : {std::tuple("pi", std::numbers::pi, R"(\pi )"),
                                               {"e", std::numbers::e, "e"},
                                               {"inf", infinity, R"(\infty )"}}) {
            if (name.text == word) {
                return add({.number = value}, tex);
            }
        }

        const auto* function = std::ranges::find(functions, name.text, &Function::name);
        if (function == functions.end()) {
            std::vector<std::string> names;
            for (const Function& each : functions) {
                names.emplace_back(each.name);
            }
            refuseAt(name.position,
                     fmt::format("“{}” is not known. The variable is r, and the functions are {}",
                                 name.text, joined(names)));
        }

        expect("(");
        std::array<Node, 3> given;
        for (std::size_t k = 0; k < function->arguments; ++k) {
            if (k > 0 && !take(";")) {
                expect(",");
            }
            given.at(k) = enclosed(false);
        }
        expect(")");
        return add(
            {function->op, given[0].step, given[1].step, given[2].step},
            fmt::format(fmt::runtime(function->tex), given[0].bare, given[1].bare, given[2].bare));
    }

    std::vector<Token> tokens;
    std::size_t at = 0;
    int depth = 0;
    bool inBars = false;
    Formula formula;
};

} // namespace

Formula parseFormula(std::string_view text) {
    return Parser(text).parse();
}

} // namespace lab
