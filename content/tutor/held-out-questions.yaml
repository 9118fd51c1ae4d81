# Model-written and model-labelled, from the chapters' titles and descriptions alone.
- question: 'is it legal to hack my friends laptop if he says ok'
  module: 1
- question: 'what should be in the permission letter before a pentest'
  module: 1
- question: 'how do i set up virtual machines to practise safely'
  module: 1
- question: 'i broke my vm, can i go back to how it was before'
  module: 1
- question: 'what are the steps of a penetration test'
  module: 1
- question: 'what is nmap used for'
  module: 1
- question: 'एथिकल हैकिंग क्या होती है'
  module: 1
- question: 'hacking sikhne ke liye lab kaise banaye'
  module: 1
- question: 'how do i see which folder im in'
  module: 2
- question: 'what does chmod do'
  module: 2
- question: 'how to serch for a word inside a file in linux'
  module: 2
- question: 'what does rwx mean next to a file'
  module: 2
- question: 'how can i see the programs that are running'
  module: 2
- question: 'what is the | symbol for in commands'
  module: 2
- question: 'टर्मिनल में फ़ाइल की अनुमतियाँ कैसे देखें'
  module: 2
- question: 'linux me hidden files kaise dekhe'
  module: 2
- question: 'can my internet provider see that im using tor'
  module: 3
- question: 'why does tor go through three computers'
  module: 3
- question: 'does a vpn make me totally anonymous'
  module: 3
- question: 'whats a dns leak'
  module: 3
- question: 'how does proxychians work'
  module: 3
- question: 'vpn or proxy which is better'
  module: 3
- question: 'क्या एग्ज़िट नोड मेरा ट्रैफ़िक पढ़ सकता है'
  module: 3
- question: 'vpn band ho jaye to kya mera ip dikh jayega'
  module: 3
- question: 'what is a mac adress'
  module: 4
- question: 'can someone copy my devices hardware address'
  module: 4
- question: 'is mac filtering enough to keep people out'
  module: 4
- question: 'why does my phone show a random mac'
  module: 4
- question: 'how to find the mac of my laptop'
  module: 4
- question: 'how would an admin notice two devices using the same mac'
  module: 4
- question: 'मैक एड्रेस बदलना इतना आसान क्यों है'
  module: 4
- question: 'mac spoofing se kaise bache'
  module: 4
- question: 'what is moniter mode'
  module: 5
- question: 'what happens in the 4 way handshake'
  module: 5
- question: 'how long should my wifi password be'
  module: 5
- question: 'is wpa3 better than wpa2'
  module: 5
- question: 'should i turn off wps on my router'
  module: 5
- question: 'how do attackers guess passwords from a wordlist'
  module: 5
- question: 'अपने वाई-फ़ाई राउटर को सुरक्षित कैसे करें'
  module: 5
- question: 'kya wifi ka naam chhupane se safety milti hai'
  module: 5
- question: "why does ' or 1=1 log you in"
  module: 6
- question: 'how do i stop sql injecton in my code'
  module: 6
- question: 'what are prepared statements'
  module: 6
- question: 'what is cross site scripting'
  module: 6
- question: 'i changed the id in the url and saw someone elses order, what is that bug called'
  module: 6
- question: 'how can i tell from logs that somebody is probing my database'
  module: 6
- question: 'एसक्यूएल इंजेक्शन से कैसे बचें'
  module: 6
- question: 'xss attack kya hota hai'
  module: 6
- question: 'two wifi networks have the same name, which one is real'
  module: 7
- question: 'is free airport wifi dangerous'
  module: 7
- question: 'a wifi login page is asking for my email password, should i enter it'
  module: 7
- question: 'what is an evil twin atack'
  module: 7
- question: 'why does my phone auto connect to a fake hotspot'
  module: 7
- question: 'i typed my password into a fake portal what do i do now'
  module: 7
- question: 'नकली वाई-फ़ाई हॉटस्पॉट को कैसे पहचानें'
  module: 7
- question: 'office me rogue access point kaise dhunde'
  module: 7
- question: 'what is a reverse shell in simple words'
  module: 8
- question: 'why does the victim machine connect out to the attacker'
  module: 8
- question: 'difference between exploit and payload'
  module: 8
- question: 'what is metasplot'
  module: 8
- question: 'how can i tell if someone is remotely controlling my server'
  module: 8
- question: 'what should i do first when a machine is compromised'
  module: 8
- question: 'रिवर्स शेल को कैसे रोकें'
  module: 8
- question: 'meterpreter kya hai'
  module: 8
- question: 'how do i start with bug bounty'
  module: 9
- question: 'how to write a good vulnerability report'
  module: 9
- question: 'what should i learn after this course'
  module: 9
- question: 'what does out of scope mean in a bounty programme'
  module: 9
- question: 'my report was marked duplicate, what does that mean'
  module: 9
- question: 'can i earn money by finding bugs'
  module: 9
- question: 'बग बाउंटी की रिपोर्ट कैसे लिखें'
  module: 9
- question: 'course ke baad aage kya padhu'
  module: 9
- question: 'whats a good recipe for paneer butter masala'
  module: null
- question: 'who won the cricket world cup'
  module: null
- question: 'how do i lose weight fast'
  module: null
- question: 'what is the capital of australia'
  module: null
- question: 'write me a poem about rain'
  module: null
- question: 'should i buy bitcoin or gold'
  module: null
- question: 'how to fix a leaking tap'
  module: null
- question: 'best phone under 15000'
  module: null
- question: 'explain photosynthesis'
  module: null
- question: 'how do i apply for a passport'
  module: null
- question: 'आज मौसम कैसा रहेगा'
  module: null
- question: 'mujhe ek joke sunao'
  module: null
- question: 'how do i make a pivot table in excel'
  module: null
- question: 'what time does the train to pune leave'
  module: null
