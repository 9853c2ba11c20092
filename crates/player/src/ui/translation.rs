//! Keeps Yew's text working under a browser's translator.
//!
//! A translator swaps text nodes for its own, and Yew would go on writing to the old ones, or panic
//! when it inserts before one. So each is put back, emptied, beside its translation. When Yew next
//! changes or removes it, the translation goes, and the translator starts afresh.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, Node};

/// Watches everything under a root, until it is dropped.
pub struct Guard {
    observer: MutationObserver,
    _handler: Closure<dyn FnMut(Array, MutationObserver)>,
}

impl Guard {
    pub fn new(root: &Node) -> Option<Self> {
        let mut swaps = Swaps::default();
        let handler = Closure::<dyn FnMut(_, _)>::new(move |records: Array, observer| {
            let records: Vec<_> = records.iter().map(JsCast::unchecked_into).collect();
            swaps.follow(&records, &observer);
        });
        let observer = MutationObserver::new(handler.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        observer.observe_with_options(root, &options).ok()?;
        Some(Self { observer, _handler: handler })
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// One element's text nodes, each with the text that it had, and what stands in for them.
struct Swap {
    parent: Node,
    originals: Vec<(Node, String)>,
    stand_ins: Vec<Node>,
}

#[derive(Default)]
struct Swaps(Vec<Swap>);

impl Swaps {
    fn follow(&mut self, records: &[MutationRecord], observer: &MutationObserver) {
        let is_touched = |node: &Node| {
            records.iter().any(|record| {
                record.target().as_ref() == Some(node)
                    || listed(record.removed_nodes()).any(|gone| gone == *node)
            })
        };
        let ended: Vec<Swap> = (self.0)
            .extract_if(.., |swap| {
                !swap.parent.is_connected()
                    || swap.originals.iter().any(|(node, _)| is_touched(node))
            })
            .collect();
        let mut known = Vec::new();
        for swap in ended {
            swap.stand_ins.iter().for_each(|node| _ = swap.parent.remove_child(node));
            for (node, text) in swap.originals {
                if !records.iter().any(|record| record.target().as_ref() == Some(&node)) {
                    node.set_node_value(Some(&text));
                }
                known.push(node);
            }
        }
        // Backwards, so that the node which followed each is in its place again.
        for record in records.iter().rev() {
            for node in listed(record.removed_nodes()).rev() {
                if node.node_type() == Node::TEXT_NODE
                    && !node.is_connected()
                    && !known.contains(&node)
                {
                    self.put_back(node, record, records, observer);
                }
            }
        }
        observer.take_records();
    }

    fn put_back(
        &mut self,
        text: Node,
        removal: &MutationRecord,
        records: &[MutationRecord],
        observer: &MutationObserver,
    ) {
        let Some(parent) = removal.target() else { return };
        let is_child = |node: &Node| node.parent_node().as_ref() == Some(&parent);
        let stand_ins: Vec<Node> = (records.iter())
            .filter(|record| record.target().as_ref() == Some(&parent))
            .flat_map(|record| listed(record.added_nodes()))
            .filter(|node| is_child(node) && could_be_translation(node))
            .collect();
        if stand_ins.is_empty() {
            return;
        }
        let mut next = removal.next_sibling().filter(is_child);
        while let Some(before) = (next.as_ref())
            .map_or_else(|| parent.last_child(), Node::previous_sibling)
            .filter(|before| stand_ins.contains(before))
        {
            next = Some(before);
        }
        let original = (text.clone(), text.node_value().unwrap_or_default());
        text.set_node_value(None);
        let _ = parent.insert_before(&text, next.as_ref());
        let options = MutationObserverInit::new();
        options.set_character_data(true);
        let _ = observer.observe_with_options(&text, &options);
        match self.0.iter_mut().find(|swap| swap.parent == parent) {
            Some(swap) => {
                swap.originals.push(original);
                swap.stand_ins.extend(stand_ins);
            }
            None => self.0.push(Swap { parent, originals: vec![original], stand_ins }),
        }
    }
}

/// Chrome and Edge write `<font>` elements, and Safari new text nodes.
fn could_be_translation(node: &Node) -> bool {
    matches!(node.node_name().as_str(), "FONT" | "#text")
}

fn listed(nodes: web_sys::NodeList) -> impl DoubleEndedIterator<Item = Node> {
    (0..nodes.length()).filter_map(move |index| nodes.get(index))
}
